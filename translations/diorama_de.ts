<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>AssetEditor</name>
    <message>
        <source>Default</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Standard</translation>
    </message>
    <message>
        <source>None</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>New Material…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Neues Material…</translation>
    </message>
    <message>
        <source>From a File…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Aus einer Datei…</translation>
    </message>
    <message>
        <source>New Material</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Neues Material</translation>
    </message>
    <message>
        <source>material</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>material</translation>
    </message>
    <message>
        <source>Which mesh?</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Welches Mesh?</translation>
    </message>
</context>
<context>
    <name>AssignMaterialGesture</name>
    <message>
        <source>Release: assign to this mesh, or to the selection  ·  Esc: cancel</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Loslassen: auf dieses Mesh oder die ganze Auswahl legen  ·  Esc: abbrechen</translation>
    </message>
</context>
<context>
    <name>FileKinds</name>
    <message>
        <source>Scenes and prefabs</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Szenen und Prefabs</translation>
    </message>
    <message>
        <source>Prefabs</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Prefabs</translation>
    </message>
    <message>
        <source>Models</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>glTF, or a level for the runtime</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>glTF oder ein Level für die Laufzeit</translation>
    </message>
    <message>
        <source>Prefabs and models</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Prefabs und Modelle</translation>
    </message>
    <message>
        <source>Images</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Materials</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Materialien</translation>
    </message>
    <message>
        <source>All files</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 gibt es schon. Ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Browse</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Durchsuchen</translation>
    </message>
</context>
<context>
    <name>Gesture</name>
    <message>
        <source>Esc: cancel</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Esc: abbrechen</translation>
    </message>
</context>
<context>
    <name>ListEditor</name>
    <message>
        <source>Page </source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Seite </translation>
    </message>
    <message>
        <source>Add an item</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Eintrag hinzufügen</translation>
    </message>
    <message>
        <source>Items: %L1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Einträge: %L1</translation>
    </message>
    <message>
        <source>Remove this item</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Diesen Eintrag entfernen</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Align to the Active Node</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Am &amp;aktiven Knoten ausrichten</translation>
    </message>
    <message>
        <source>D&amp;istribute</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Verteilen</translation>
    </message>
    <message>
        <source>Turn &amp;Right by 90°</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Um 90° nach &amp;rechts drehen</translation>
    </message>
    <message>
        <source>Turn &amp;Left by 90°</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Um 90° nach &amp;links drehen</translation>
    </message>
    <message>
        <source>Move onto the &amp;Grid</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Aufs Ra&amp;ster setzen</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>Prefab or &amp;Model…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Prefab oder &amp;Modell…</translation>
    </message>
    <message>
        <source>Place a Prefab or a Model</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Prefab oder Modell platzieren</translation>
    </message>
    <message>
        <source>&amp;Empty Node</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>L&amp;eerer Knoten</translation>
    </message>
    <message>
        <source>&amp;2D</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;2D</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>A&amp;usschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Paste as C&amp;hildren</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Als K&amp;inder einfügen</translation>
    </message>
    <message>
        <source>Rena&amp;me</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>U&amp;mbenennen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Nichts auswählen</translation>
    </message>
    <message>
        <source>Select Parent</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Elternknoten auswählen</translation>
    </message>
    <message>
        <source>Select Children</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Kinder auswählen</translation>
    </message>
    <message>
        <source>F&amp;ilter the Outliner</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Gliederung &amp;filtern</translation>
    </message>
    <message>
        <source>Import as Editable Nodes</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Als bearbeitbare Knoten importieren</translation>
    </message>
    <message>
        <source>Importing %1…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 wird importiert…</translation>
    </message>
    <message>
        <source>The model could not be imported.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Das Modell konnte nicht importiert werden.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Export &amp;the Selection…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Aus&amp;wahl exportieren…</translation>
    </message>
    <message>
        <source>Export by &amp;Preset</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Mit &amp;Vorgabe exportieren</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>E&amp;rneut exportieren</translation>
    </message>
    <message>
        <source>&amp;New Scene</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Neue Szene</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Save A&amp;ll</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Alle speichern</translation>
    </message>
    <message>
        <source>&amp;Import as Editable Nodes…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Als bearbeitbare Knoten &amp;importieren…</translation>
    </message>
    <message>
        <source>Compare &amp;with a File…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Mit einer &amp;Datei vergleichen…</translation>
    </message>
    <message>
        <source>Compare with a File</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Mit einer Datei vergleichen</translation>
    </message>
    <message>
        <source>Recover &amp;Unsaved Work…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Un&amp;gespeichertes wiederherstellen…</translation>
    </message>
    <message>
        <source>There is nothing to recover</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Es gibt nichts wiederherzustellen</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Command Palette…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Befehlspalette…</translation>
    </message>
    <message>
        <source>Find a command or a node</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Befehl oder Knoten suchen</translation>
    </message>
    <message>
        <source>&amp;Shortcuts…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Tastenkürzel…</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Anordnung &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Next Tab</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Nächster Tab</translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Voriger Tab</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>The language changes when Diorama is next started</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Die Sprache wechselt beim nächsten Start von Diorama</translation>
    </message>
    <message>
        <source>The System&apos;s</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>&amp;About Diorama</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Über &amp;Diorama</translation>
    </message>
    <message>
        <source>Diorama %1
A scene editor for game levels.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Diorama %1
Ein Szeneneditor für Spiellevel.</translation>
    </message>
    <message>
        <source>Select Under the Cursor</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Unter dem Zeiger auswählen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Create</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Erstellen</translation>
    </message>
    <message>
        <source>&amp;Arrange</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>An&amp;ordnen</translation>
    </message>
    <message>
        <source>&amp;Prefab</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Prefab</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>P&amp;lay</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>Pr&amp;oject</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Pro&amp;jekt</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Fenster</translation>
    </message>
    <message>
        <source>&amp;Play or Stop</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Spielen oder beenden</translation>
    </message>
    <message>
        <source>P&amp;ause</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Step One &amp;Frame</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Ein &amp;Bild weiter</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>B&amp;eenden</translation>
    </message>
    <message>
        <source>Make a Prefab</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Prefab erstellen</translation>
    </message>
    <message>
        <source>Make a Variant</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Variante erstellen</translation>
    </message>
    <message>
        <source>%1 variant</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 Variante</translation>
    </message>
    <message>
        <source>&amp;Make a Prefab…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Prefab erstellen…</translation>
    </message>
    <message>
        <source>Make a &amp;Variant…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Variante erstellen…</translation>
    </message>
    <message>
        <source>Replace &amp;with a Prefab…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Durch ein Prefab ersetzen…</translation>
    </message>
    <message>
        <source>Replace With</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>&amp;Edit in Place</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>An Ort und Stelle &amp;bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Open in a Tab</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>In einem &amp;Tab öffnen</translation>
    </message>
    <message>
        <source>&amp;Select All Instances</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Alle &amp;Instanzen auswählen</translation>
    </message>
    <message>
        <source>New Project</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>The project&apos;s &amp;directory. It can be new, or already contain your models.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Der &amp;Ordner des Projekts. Er darf neu sein oder schon Modelle enthalten.</translation>
    </message>
    <message>
        <source>my-game</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>mein-spiel</translation>
    </message>
    <message>
        <source>This scene has no project. Make %1 one?</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Diese Szene hat kein Projekt. Soll %1 eines werden?</translation>
    </message>
    <message>
        <source>Make a Project</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Projekt anlegen</translation>
    </message>
    <message>
        <source>Looking for %1…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 wird gesucht…</translation>
    </message>
    <message>
        <source>Nothing uses %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 wird nirgends verwendet</translation>
    </message>
    <message>
        <source>Uses of %1: %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Verwendungen von %1: %2</translation>
    </message>
    <message>
        <source>Updating the users of %1…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Verwendungen von %1 werden angepasst…</translation>
    </message>
    <message>
        <source>Files that now use %1: %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Dateien, die jetzt %1 verwenden: %2</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>%1 is missing. Have every scene and prefab use %2 instead?</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 fehlt. Sollen alle Szenen und Prefabs stattdessen %2 verwenden?</translation>
    </message>
    <message>
        <source>Use It</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Verwenden</translation>
    </message>
    <message>
        <source>Choose Another…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Andere wählen…</translation>
    </message>
    <message>
        <source>Where Is %1?</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Wo ist %1?</translation>
    </message>
    <message>
        <source>&amp;New Project…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Neues Projekt…</translation>
    </message>
    <message>
        <source>&amp;Component Types…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Komponententypen…</translation>
    </message>
    <message>
        <source>&amp;Run the Game</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Spiel starten</translation>
    </message>
    <message>
        <source>Rename or Move</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Umbenennen oder verschieben</translation>
    </message>
    <message>
        <source>&amp;Local Axes</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>L&amp;okale Achsen</translation>
    </message>
    <message>
        <source>Move Parents &amp;without Their Children</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Eltern ohne ihre Kinder bewegen</translation>
    </message>
    <message>
        <source>&amp;Pivot</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Drehp&amp;unkt</translation>
    </message>
    <message>
        <source>At the &amp;Active Node</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Am &amp;aktiven Knoten</translation>
    </message>
    <message>
        <source>At the &amp;Centre</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>In der &amp;Mitte</translation>
    </message>
    <message>
        <source>At &amp;Each Origin</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>An jedem &amp;Ursprung</translation>
    </message>
    <message>
        <source>Snap to the &amp;Grid and to Steps</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Am Raster und in Schr&amp;itten einrasten</translation>
    </message>
    <message>
        <source>Snap &amp;Vertex to Vertex</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Ec&amp;ke an Ecke einrasten</translation>
    </message>
    <message>
        <source>Snap onto Sur&amp;faces</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Auf &amp;Flächen einrasten</translation>
    </message>
    <message>
        <source>&amp;Frame the Selection</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Auswahl einpassen</translation>
    </message>
    <message>
        <source>Frame &amp;All</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>A&amp;lles einpassen</translation>
    </message>
    <message>
        <source>&amp;2D View</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;2D-Ansicht</translation>
    </message>
    <message>
        <source>Look Fr&amp;om</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Blick von</translation>
    </message>
    <message>
        <source>&amp;Top</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Oben</translation>
    </message>
    <message>
        <source>B&amp;ottom</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Unten</translation>
    </message>
    <message>
        <source>&amp;Front</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Vorn</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Hinten</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Rechts</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Links</translation>
    </message>
    <message>
        <source>&amp;Perspective or Orthographic</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Perspektivisch oder orthografisch</translation>
    </message>
    <message>
        <source>Look Through the &amp;Camera</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Durch die &amp;Kamera sehen</translation>
    </message>
    <message>
        <source>&amp;Hide or Show</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>A&amp;us- oder einblenden</translation>
    </message>
    <message>
        <source>&amp;Isolate</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Isolieren</translation>
    </message>
    <message>
        <source>&amp;Show All</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Alles &amp;einblenden</translation>
    </message>
    <message>
        <source>&amp;Lock or Unlock</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Sperren oder entsperren</translation>
    </message>
    <message>
        <source>&amp;Unlock All</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Alles e&amp;ntsperren</translation>
    </message>
    <message>
        <source>Shaded</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Schattiert</translation>
    </message>
    <message>
        <source>Unlit</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Unbeleuchtet</translation>
    </message>
    <message>
        <source>Wireframe</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Drahtgitter</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Raster</translation>
    </message>
    <message>
        <source>Icons of Lights and Cameras</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Symbole von Lichtern und Kameras</translation>
    </message>
    <message>
        <source>S&amp;tatistics</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>S&amp;tatistik</translation>
    </message>
    <message>
        <source>Light Theme</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Helles Design</translation>
    </message>
    <message>
        <source>E&amp;xit Prefab Mode</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Prefab-Modus ver&amp;lassen</translation>
    </message>
    <message>
        <source>Project &amp;Settings…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Projekt&amp;einstellungen…</translation>
    </message>
    <message>
        <source>Align to &amp;Normal</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>An &amp;Normale ausrichten</translation>
    </message>
    <message>
        <source>Align with &amp;View</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>An &amp;Ansicht ausrichten</translation>
    </message>
    <message>
        <source>Import Settings of the &amp;Model…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Importeinstellungen des &amp;Modells…</translation>
    </message>
    <message>
        <source>Go to Bookmark %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Zu Lesezeichen %1 gehen</translation>
    </message>
    <message>
        <source>Set Bookmark %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Lesezeichen %1 setzen</translation>
    </message>
    <message>
        <source>Bookmark %1 is set</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Lesezeichen %1 ist gesetzt</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Lesezeichen</translation>
    </message>
    <message>
        <source>Greybox</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Greybox</translation>
    </message>
    <message>
        <source>Preview Sun</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Vorschausonne</translation>
    </message>
    <message>
        <source>Show</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Colliders</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Collider</translation>
    </message>
    <message>
        <source>Triggers</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Trigger</translation>
    </message>
    <message>
        <source>Layout</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Anordnung</translation>
    </message>
    <message>
        <source>One View</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Eine Ansicht</translation>
    </message>
    <message>
        <source>Two Views</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Zwei Ansichten</translation>
    </message>
    <message>
        <source>Four Views</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Vier Ansichten</translation>
    </message>
    <message>
        <source>HUD</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>HUD</translation>
    </message>
</context>
<context>
    <name>MoveGesture</name>
    <message>
        <source>Ctrl: grid  ·  Shift: onto surfaces  ·  V: onto a vertex  ·  Esc: cancel</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Strg: Raster  ·  Umschalt: auf Flächen  ·  V: auf eine Ecke  ·  Esc: abbrechen</translation>
    </message>
    <message>
        <source>%1 %2 m</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 %2 m</translation>
    </message>
</context>
<context>
    <name>NavigationGesture</name>
    <message>
        <source>W A S D: fly  ·  Q E: down and up  ·  Shift: faster  ·  Wheel: speed</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>W A S D: fliegen  ·  Q E: ab und auf  ·  Umschalt: schneller  ·  Rad: Tempo</translation>
    </message>
</context>
<context>
    <name>PlaceGesture</name>
    <message>
        <source>Release: place  ·  Ctrl: grid  ·  Esc: cancel</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Loslassen: platzieren  ·  Strg: Raster  ·  Esc: abbrechen</translation>
    </message>
</context>
<context>
    <name>RectangleGesture</name>
    <message>
        <source>Ctrl: in steps  ·  Shift: keep the proportions  ·  Esc: cancel</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Strg: in Schritten  ·  Umschalt: Proportionen halten  ·  Esc: abbrechen</translation>
    </message>
    <message>
        <source>%1°</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1°</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 × %2</translation>
    </message>
</context>
<context>
    <name>RectangleTool</name>
    <message>
        <source>Inside: move  ·  Squares: resize  ·  Diamonds: skew  ·  Dot: rotate  ·  Ring: origin</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Innen: verschieben  ·  Quadrate: Größe  ·  Rauten: scheren  ·  Punkt: drehen  ·  Ring: Ursprung</translation>
    </message>
</context>
<context>
    <name>ReferenceEditor</name>
    <message>
        <source>Pick a node in the viewport or the outliner</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Knoten in der Ansicht oder der Gliederung wählen</translation>
    </message>
    <message>
        <source>Find a node</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Knoten suchen</translation>
    </message>
    <message>
        <source>None</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Keine</translation>
    </message>
</context>
<context>
    <name>RotateGesture</name>
    <message>
        <source>%1°</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1°</translation>
    </message>
</context>
<context>
    <name>Ruler</name>
    <message>
        <source>%1 m
X %2   Y %3   Z %4</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 m
X %2   Y %3   Z %4</translation>
    </message>
    <message>
        <source>Drag: measure  ·  Ctrl: grid  ·  V: vertices</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Ziehen: messen  ·  Strg: Raster  ·  V: Ecken</translation>
    </message>
    <message>
        <source>%1 m  ·  %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 m  ·  %2</translation>
    </message>
</context>
<context>
    <name>ScaleGesture</name>
    <message>
        <source>%1 ×%2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 ×%2</translation>
    </message>
</context>
<context>
    <name>ScatterBrush</name>
    <message>
        <source>Drag: paint the selected node, or fill its instanced mesh  ·  Shift: erase</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Ziehen: den gewählten Knoten streuen oder sein instanziertes Mesh füllen  ·  Umschalt: radieren</translation>
    </message>
    <message>
        <source>Select what to paint: an instance, any other node, or an instanced mesh</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Wählen Sie, was gestreut wird: eine Instanz, einen anderen Knoten oder ein instanziertes Mesh</translation>
    </message>
</context>
<context>
    <name>SelectGesture</name>
    <message>
        <source>Selects nodes whose centre is in the box  ·  Shift: add  ·  Ctrl: toggle  ·  Esc: cancel</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Wählt alles, dessen Mitte im Rahmen liegt  ·  Umschalt: hinzu  ·  Strg: umkehren  ·  Esc: abbrechen</translation>
    </message>
</context>
<context>
    <name>ShapeGesture</name>
    <message>
        <source>%1 m</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 m</translation>
    </message>
</context>
<context>
    <name>ShapeTool</name>
    <message>
        <source>Select a node with a collider or a helper shape</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Wählen Sie einen Knoten mit Collider oder Hilfsform</translation>
    </message>
    <message>
        <source>Drag a dot: resize, or move a point  ·  A small dot adds a point  ·  Delete: remove the selected point  ·  Ctrl: grid</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Punkt ziehen: Größe ändern oder Punkt verschieben  ·  Ein kleiner Punkt fügt einen hinzu  ·  Entf: gewählten Punkt entfernen  ·  Strg: Raster</translation>
    </message>
</context>
<context>
    <name>Tool</name>
    <message>
        <source>Click: select  ·  Drag: box  ·  Middle or right: pan  ·  Wheel: zoom  ·  2: back to 3D</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Klick: auswählen  ·  Ziehen: Rahmen  ·  Mitte oder rechts: schwenken  ·  Rad: zoomen  ·  2: zurück zu 3D</translation>
    </message>
    <message>
        <source>Click: select  ·  Drag: box  ·  Shift: add  ·  Ctrl: toggle  ·  Middle or Alt+drag: orbit, with Shift: pan  ·  Right: fly, or menu</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Klick: auswählen  ·  Ziehen: Rahmen  ·  Umschalt: hinzu  ·  Strg: umkehren  ·  Mitte oder Alt+Ziehen: kreisen, mit Umschalt: schwenken  ·  Rechts: fliegen oder Menü</translation>
    </message>
</context>
<context>
    <name>TransformGesture</name>
    <message>
        <source>Ctrl: in steps  ·  Esc: cancel</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Strg: in Schritten  ·  Esc: abbrechen</translation>
    </message>
</context>
<context>
    <name>TransformTool</name>
    <message>
        <source>Drag a vertex of the selection onto another  ·  Alt: duplicate</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Eine Ecke der Auswahl auf eine andere ziehen  ·  Alt: duplizieren</translation>
    </message>
    <message>
        <source>Drag: move  ·  Alt: duplicate  ·  Ctrl: grid  ·  Shift: onto surfaces  ·  V: by a vertex</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Ziehen: verschieben  ·  Alt: duplizieren  ·  Strg: Raster  ·  Umschalt: auf Flächen  ·  V: an einer Ecke</translation>
    </message>
    <message>
        <source>Drag: transform  ·  Alt: duplicate  ·  Ctrl: in steps</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Ziehen: transformieren  ·  Alt: duplizieren  ·  Strg: in Schritten</translation>
    </message>
</context>
<context>
    <name>TranslatableString</name>
    <message>
        <source>--size takes a width and a height, such as 1280x720</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>--size erwartet Breite und Höhe, etwa 1280x720</translation>
    </message>
    <message>
        <source>has a side of %1 pixels, past the limit of %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>hat eine Seite von %1 Pixeln; die Grenze ist %2</translation>
    </message>
    <message>
        <source>the id &quot;%1&quot; is already in use</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>die ID &quot;%1&quot; ist schon vergeben</translation>
    </message>
    <message>
        <source>Node</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Scene</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Szene</translation>
    </message>
    <message>
        <source>None</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>On</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>An</translation>
    </message>
    <message>
        <source>Off</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Aus</translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 (fehlt)</translation>
    </message>
    <message>
        <source>Default</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Standard</translation>
    </message>
    <message>
        <source>%1 nodes</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 Knoten</translation>
    </message>
    <message>
        <source>the prefab&apos;s node has no such property</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>der Knoten des Prefabs hat diese Eigenschaft nicht</translation>
    </message>
    <message>
        <source>the compressed data is damaged, or is in a version that Diorama does not support</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>die komprimierten Daten sind beschädigt oder in einer Version, die Diorama nicht unterstützt</translation>
    </message>
    <message>
        <source>a merge conflict marker (%1); resolve the conflict first</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>eine Konfliktmarkierung (%1); lösen Sie zuerst den Konflikt</translation>
    </message>
    <message>
        <source>this is not UTF-8 text; save the file as UTF-8</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>das ist kein UTF-8-Text; speichern Sie die Datei als UTF-8</translation>
    </message>
    <message>
        <source>the text ends early; it is empty or cut off</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>der Text endet zu früh; er ist leer oder abgeschnitten</translation>
    </message>
    <message>
        <source>malformed JSON: a word needs quotes, a number must be finite, and there are no comments</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>fehlerhaftes JSON: Wörter brauchen Anführungszeichen, Zahlen müssen endlich sein, und Kommentare gibt es nicht</translation>
    </message>
    <message>
        <source>malformed JSON: %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>fehlerhaftes JSON: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid id; use 1 to 64 of A-Z, a-z, 0-9, _ and -</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&quot;%1&quot; ist keine gültige ID; erlaubt sind 1 bis 64 Zeichen aus A-Z, a-z, 0-9, _ und -</translation>
    </message>
    <message>
        <source>expected one of: %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>erwartet wird eines von: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; would be too large or too far away for 32-bit floats</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>„%1“ wäre zu groß oder zu weit entfernt für 32-Bit-Gleitkommazahlen</translation>
    </message>
    <message>
        <source>the font &quot;%1&quot; is not installed, so &quot;%2&quot; is used</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>die Schriftart &quot;%1&quot; ist nicht installiert, daher wird &quot;%2&quot; verwendet</translation>
    </message>
    <message>
        <source>the file is truncated or damaged at byte %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>die Datei ist bei Byte %1 abgeschnitten oder beschädigt</translation>
    </message>
    <message>
        <source>expected an integer</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>erwartet wird eine ganze Zahl</translation>
    </message>
    <message>
        <source>the index %1 is out of range</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>der Index %1 liegt außerhalb des Bereichs</translation>
    </message>
</context>
<context>
    <name>ViewOrientationGizmo</name>
    <message>
        <source>Orthographic</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Orthografisch</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Perspektive</translation>
    </message>
</context>
<context>
    <name>diorama::Actions</name>
    <message>
        <source>%1 (%2)</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>diorama::AssetBrowser</name>
    <message>
        <source>Assets</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Assets</translation>
    </message>
    <message>
        <source>Search assets</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Assets durchsuchen</translation>
    </message>
    <message>
        <source>Kind of asset</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Art des Assets</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Alle Arten</translation>
    </message>
    <message>
        <source>Models</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Prefabs</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Prefabs</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Szenen</translation>
    </message>
    <message>
        <source>Materials</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Materialien</translation>
    </message>
    <message>
        <source>Textures</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Texturen</translation>
    </message>
    <message>
        <source>Show another directory; cancel for the scene&apos;s directory</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Anderen Ordner zeigen; Abbrechen führt zu dem der Szene</translation>
    </message>
    <message>
        <source>Show Assets From</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Assets zeigen aus</translation>
    </message>
    <message>
        <source>Save the scene, or choose a directory</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Szene speichern oder Ordner wählen</translation>
    </message>
    <message>
        <source>Put on the Selection</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Auf die Auswahl legen</translation>
    </message>
    <message>
        <source>Place in the Scene</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>In der Szene platzieren</translation>
    </message>
    <message>
        <source>Replace the Selection</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Auswahl ersetzen</translation>
    </message>
    <message>
        <source>Open in a Tab</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>In einem Tab öffnen</translation>
    </message>
    <message>
        <source>Find Usages</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Verwendungen suchen</translation>
    </message>
    <message>
        <source>Rename or Move…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Umbenennen oder verschieben…</translation>
    </message>
    <message>
        <source>Import Settings…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Importeinstellungen…</translation>
    </message>
</context>
<context>
    <name>diorama::Breadcrumb</name>
    <message>
        <source>Go back to here</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Hierher zurück</translation>
    </message>
    <message>
        <source>Changes apply to every instance, and are saved with the scene</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Änderungen erreichen jede Instanz und werden mit der Szene gespeichert</translation>
    </message>
</context>
<context>
    <name>diorama::ComparePanel</name>
    <message>
        <source>Differences</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Stop Comparing</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Vergleich beenden</translation>
    </message>
    <message>
        <source>Differences from %1: %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Unterschiede zu %1: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>diorama::ConflictsPanel</name>
    <message>
        <source>Conflicts</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>Node</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Ours, which is shown</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Unsere (angezeigt)</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Andere</translation>
    </message>
    <message>
        <source>Keep Ours</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Unsere behalten</translation>
    </message>
    <message>
        <source>Keep Theirs</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Andere behalten</translation>
    </message>
    <message>
        <source>For the selected conflicts</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Für die gewählten Konflikte</translation>
    </message>
    <message>
        <source>Select All</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Alle auswählen</translation>
    </message>
    <message>
        <source>Conflict over</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Konflikt um</translation>
    </message>
</context>
<context>
    <name>diorama::Document</name>
    <message>
        <source>Untitled</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>“%1” no longer applies and was dropped from the history: %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>„%1“ passt nicht mehr und wurde aus dem Verlauf entfernt: %2</translation>
    </message>
</context>
<context>
    <name>diorama::Exports</name>
    <message>
        <source>%1: %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The game ended with the status %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Das Spiel endete mit dem Status %1</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 wird exportiert…</translation>
    </message>
    <message>
        <source>The scene could not be exported.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Die Szene konnte nicht exportiert werden.</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 exportiert</translation>
    </message>
    <message>
        <source>Export the Selection</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Auswahl exportieren</translation>
    </message>
    <message>
        <source>Export</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>level</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>level</translation>
    </message>
    <message>
        <source>The project in %1 starts its game with this program and these arguments:

%2

It can do all that you can. Run it only if you trust the project.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Das Projekt in %1 startet sein Spiel mit diesem Programm und diesen Argumenten:

%2

Es darf alles, was Sie dürfen. Starten Sie es nur, wenn Sie dem Projekt vertrauen.</translation>
    </message>
    <message>
        <source>Trust and Run</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Vertrauen und starten</translation>
    </message>
    <message>
        <source>Game output: %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Das Spiel meldet: %1</translation>
    </message>
    <message>
        <source>And %L1 more, which the Problems panel lists</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Und %L1 weitere, die im Bereich „Probleme“ stehen</translation>
    </message>
    <message>
        <source>The export would lose or change data:</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Beim Export gingen Daten verloren oder würden verändert:</translation>
    </message>
    <message>
        <source>Export Anyway</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Trotzdem exportieren</translation>
    </message>
    <message>
        <source>The export would include files from outside the project:

%1

Allow this project&apos;s exports to read these directories?

%2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Der Export enthielte Dateien von außerhalb des Projekts:

%1

Dürfen die Exporte dieses Projekts diese Verzeichnisse lesen?

%2</translation>
    </message>
    <message>
        <source>Allow and Export</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Erlauben und exportieren</translation>
    </message>
</context>
<context>
    <name>diorama::ImportSettingsDialog</name>
    <message>
        <source>Import Settings of %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Importeinstellungen von %1</translation>
    </message>
    <message>
        <source>Replace materials</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Materialien ersetzen</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Unbenannt</translation>
    </message>
</context>
<context>
    <name>diorama::Inspector</name>
    <message>
        <source>Add Component</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Komponente hinzufügen</translation>
    </message>
    <message>
        <source>Edit the prefab in place</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Prefab an Ort und Stelle bearbeiten</translation>
    </message>
    <message>
        <source>Open the prefab in a tab</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Prefab in einem Tab öffnen</translation>
    </message>
    <message>
        <source>Id: %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>ID: %1</translation>
    </message>
    <message>
        <source>Select a node to see its properties</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Wählen Sie einen Knoten aus</translation>
    </message>
    <message>
        <source>Inherited from %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Geerbt von %1</translation>
    </message>
    <message>
        <source>An instance of %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Eine Instanz von %1</translation>
    </message>
    <message>
        <source>Not part of this instance; see Overrides</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Nicht Teil der Instanz; siehe Überschreibungen</translation>
    </message>
    <message>
        <source>%L1 nodes</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%L1 Knoten</translation>
    </message>
    <message>
        <source>Edit the Project&apos;s Types…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Typen des Projekts bearbeiten…</translation>
    </message>
</context>
<context>
    <name>diorama::InspectorModel</name>
    <message>
        <source>%1 (shared)</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 (geteilt)</translation>
    </message>
    <message>
        <source>Node</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Gemischt</translation>
    </message>
</context>
<context>
    <name>diorama::Journal</name>
    <message>
        <source>Your changes could not be recovered after a crash, so save often: %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Ihre Änderungen ließen sich nach einem Absturz nicht wiederherstellen; speichern Sie oft: %1</translation>
    </message>
</context>
<context>
    <name>diorama::LayersPanel</name>
    <message>
        <source>Layers</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Put the Selection on a Layer…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Auswahl auf eine Ebene…</translation>
    </message>
    <message>
        <source>Click to select all on this layer</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Klicken, um alles auf dieser Ebene auszuwählen</translation>
    </message>
    <message>
        <source>Choose a layer, or type a new name</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Ebene wählen oder neuen Namen eingeben</translation>
    </message>
    <message>
        <source>New layer</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Neue Ebene</translation>
    </message>
    <message>
        <source>No layer</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Keine Ebene</translation>
    </message>
</context>
<context>
    <name>diorama::MainWindow</name>
    <message>
        <source>Diorama cannot start.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Diorama kann nicht starten.</translation>
    </message>
    <message>
        <source>New scene</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Neue Szene</translation>
    </message>
    <message>
        <source>As opened</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Wie geöffnet</translation>
    </message>
    <message>
        <source>History</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Gliederung</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Assets</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Assets</translation>
    </message>
    <message>
        <source>Problems</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Layers</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Überschreibungen</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Probleme (%L1)</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Playing a copy of the scene  ·  F6: pause  ·  F7: step  ·  Esc: stop</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Eine Kopie der Szene läuft  ·  F6: Pause  ·  F7: Schritt  ·  Esc: beenden</translation>
    </message>
    <message>
        <source>%1[*] – Diorama</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1[*] – Diorama</translation>
    </message>
</context>
<context>
    <name>diorama::NoticeBar</name>
    <message>
        <source>Merge</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>Keep the changes of both. This can be undone</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Beide Änderungen behalten. Das lässt sich rückgängig machen</translation>
    </message>
    <message>
        <source>Reload from Disk</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Datei nehmen</translation>
    </message>
    <message>
        <source>Discard your unsaved changes</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Ihre Änderungen daran verwerfen</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Später</translation>
    </message>
    <message>
        <source>Saving will ask again</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Beim Speichern wird erneut gefragt</translation>
    </message>
    <message>
        <source>%1 has changed on disk, and you have unsaved changes to it.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 wurde extern geändert und hat ungespeicherte Änderungen.</translation>
    </message>
</context>
<context>
    <name>diorama::Outliner</name>
    <message>
        <source>Filter by name, or type:light</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Name oder type:light</translation>
    </message>
    <message>
        <source>Add a node</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Knoten hinzufügen</translation>
    </message>
</context>
<context>
    <name>diorama::OutlinerModel</name>
    <message>
        <source>Id: %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>ID: %1</translation>
    </message>
    <message>
        <source>An instance of %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Eine Instanz von %1</translation>
    </message>
    <message>
        <source>No longer in the prefab; what was added to it is kept</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Nicht mehr im Prefab; was hinzugefügt wurde, bleibt erhalten</translation>
    </message>
    <message>
        <source>Removed from this instance; revert to bring it back</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Aus dieser Instanz entfernt; Zurücknehmen holt ihn wieder</translation>
    </message>
    <message>
        <source>Inherited from a prefab</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Von einem Prefab geerbt</translation>
    </message>
    <message>
        <source>Added to this instance</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Dieser Instanz hinzugefügt</translation>
    </message>
    <message>
        <source>Has overrides</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Hat Überschreibungen</translation>
    </message>
</context>
<context>
    <name>diorama::OutlinerView</name>
    <message>
        <source>Outliner</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Gliederung</translation>
    </message>
    <message>
        <source>Hide or show in the editor</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Im Editor aus- oder einblenden</translation>
    </message>
    <message>
        <source>Lock against clicks and gizmos</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Gegen Klicks und Gizmos sperren</translation>
    </message>
    <message>
        <source>Edit the prefab in place</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Prefab an Ort und Stelle bearbeiten</translation>
    </message>
</context>
<context>
    <name>diorama::OverridesPanel</name>
    <message>
        <source>Apply or Revert All…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Alle anwenden oder zurücknehmen…</translation>
    </message>
    <message>
        <source>Node</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Override</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Überschreibung</translation>
    </message>
    <message>
        <source>In the prefab</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Im Prefab</translation>
    </message>
    <message>
        <source>Here</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Hier</translation>
    </message>
    <message>
        <source>Overrides</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Überschreibungen</translation>
    </message>
    <message>
        <source>%1, an instance of %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1, eine Instanz von %2</translation>
    </message>
    <message>
        <source>Select an instance of a prefab, or a node in one</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Wählen Sie eine Prefab-Instanz oder einen Knoten darin</translation>
    </message>
    <message>
        <source>Orphan: %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Verwaist: %1</translation>
    </message>
    <message>
        <source>Discard</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Revert</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Apply to…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Anwenden auf…</translation>
    </message>
    <message>
        <source>Retarget…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Neu zuordnen…</translation>
    </message>
    <message>
        <source>Added component</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Komponente hinzugefügt</translation>
    </message>
    <message>
        <source>Removed component</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Komponente entfernt</translation>
    </message>
    <message>
        <source>Added node</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Knoten hinzugefügt</translation>
    </message>
    <message>
        <source>under %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>unter %1</translation>
    </message>
    <message>
        <source>Parent</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Elternknoten</translation>
    </message>
    <message>
        <source>Order of children</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Reihenfolge der Kinder</translation>
    </message>
    <message>
        <source>Removed node</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Knoten entfernt</translation>
    </message>
</context>
<context>
    <name>diorama::PlayNotice</name>
    <message>
        <source>You have edited the scene. The edit is kept after Play, but the running copy does not show it.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Sie haben die Szene bearbeitet. Die Änderung bleibt nach dem Spielen erhalten, die laufende Kopie zeigt sie aber nicht.</translation>
    </message>
    <message>
        <source>Restart</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Neu starten</translation>
    </message>
</context>
<context>
    <name>diorama::Player</name>
    <message>
        <source>The running scene</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Die laufende Szene</translation>
    </message>
</context>
<context>
    <name>diorama::PlayerWindow</name>
    <message>
        <source>%1 – Diorama</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 – Diorama</translation>
    </message>
</context>
<context>
    <name>diorama::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Relink…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Neu verknüpfen…</translation>
    </message>
    <message>
        <source>And %L1 more, which diorama check lists</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Und %L1 weitere, die diorama check auflistet</translation>
    </message>
    <message>
        <source>No problems</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Keine Probleme</translation>
    </message>
</context>
<context>
    <name>diorama::ProjectDialog</name>
    <message>
        <source>Project %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Projekt %1</translation>
    </message>
    <message>
        <source>Project settings</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Projekteinstellungen</translation>
    </message>
    <message>
        <source>&amp;Components</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Komponenten</translation>
    </message>
    <message>
        <source>&amp;Export and Run</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Export und Start</translation>
    </message>
    <message>
        <source>Export presets</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Exportvorgaben</translation>
    </message>
    <message>
        <source>Preset</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Selection only</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Nur Auswahl</translation>
    </message>
    <message>
        <source>Add a &amp;Preset</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Vorgabe hinzufügen</translation>
    </message>
    <message>
        <source>Preset %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Vorgabe %1</translation>
    </message>
    <message>
        <source>The program, then each argument, one to a line. No shell reads them.
{export} stands for the exported file, {scene} for the scene and {project} for its directory.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Das Programm, dann jedes Argument in einer eigenen Zeile. Keine Shell liest sie.
{export} steht für die exportierte Datei, {scene} für die Szene und {project} für den Projektordner.</translation>
    </message>
    <message>
        <source>The &amp;game&apos;s command</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Befehl des Spiels</translation>
    </message>
    <message>
        <source>Export &amp;first</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Zuerst exportieren</translation>
    </message>
    <message>
        <source>Remove this preset</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Diese Vorgabe entfernen</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Discard your changes to the project?</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Ihre Änderungen am Projekt verwerfen?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>File in the project; {name} and {path} are the scene&apos;s</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Datei im Projekt; {name} und {path} gehören zur Szene</translation>
    </message>
    <message>
        <source>Directories outside the project that exports may read, one to a line</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Verzeichnisse außerhalb des Projekts, die Exporte lesen dürfen, eines pro Zeile</translation>
    </message>
    <message>
        <source>&amp;Asset directories</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Asset-Verzeichnisse</translation>
    </message>
</context>
<context>
    <name>diorama::RecoveryDialog</name>
    <message>
        <source>Unsaved Work</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Ungespeicherte Arbeit</translation>
    </message>
    <message>
        <source>File</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Last change</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Letzte Änderung</translation>
    </message>
    <message>
        <source>Directory</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>%1 (has changed since; the two are merged)</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 (seitdem geändert; beides wird zusammengeführt)</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Discard…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Verwerfen…</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Später</translation>
    </message>
    <message>
        <source>Permanently discard the checked entries?</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Die angehakte Arbeit endgültig verwerfen?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Diorama ended before these changes were saved. Recovering opens them; your files stay as they are until you save.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Diorama endete, bevor diese Änderungen gespeichert waren. Wiederherstellen öffnet sie; Ihre Dateien bleiben, wie sie sind, bis Sie speichern.</translation>
    </message>
    <message>
        <source>This could not be recovered. It is kept.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Das ließ sich nicht wiederherstellen. Es bleibt aufbewahrt.</translation>
    </message>
</context>
<context>
    <name>diorama::ScaleNotice</name>
    <message>
        <source>Sets the import scale of the model, for every placement</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Setzt die Importskalierung des Modells, für jede Platzierung</translation>
    </message>
    <message>
        <source>Import Settings…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Importeinstellungen…</translation>
    </message>
    <message>
        <source>Keep Its Size</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Größe beibehalten</translation>
    </message>
    <message>
        <source>%1 is far larger than the scene.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 ist viel größer als die Szene.</translation>
    </message>
    <message>
        <source>%1 is far smaller than the scene.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 ist viel kleiner als die Szene.</translation>
    </message>
    <message>
        <source>Scale by %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Um %1 skalieren</translation>
    </message>
</context>
<context>
    <name>diorama::SearchPopup</name>
    <message>
        <source>in %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>in %1</translation>
    </message>
</context>
<context>
    <name>diorama::SectionForm</name>
    <message>
        <source>More</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Collapse or expand</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Ein- oder ausklappen</translation>
    </message>
    <message>
        <source>Actions for %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Aktionen für %1</translation>
    </message>
    <message>
        <source>Overridden: revert or apply</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Überschrieben: zurücknehmen oder anwenden</translation>
    </message>
    <message>
        <source>Reset to the default</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Auf den Standard zurücksetzen</translation>
    </message>
    <message>
        <source>%1 (added)</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 (hinzugefügt)</translation>
    </message>
    <message>
        <source>Reset to the Default</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Auf den Standard zurücksetzen</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Alles zurücksetzen</translation>
    </message>
    <message>
        <source>Remove Component</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Komponente entfernen</translation>
    </message>
</context>
<context>
    <name>diorama::Session</name>
    <message>
        <source>Move the override to which node?</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Zu welchem Knoten soll die Überschreibung?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Revert</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Retarget…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Neu zuordnen…</translation>
    </message>
    <message>
        <source>Apply to %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Auf %1 anwenden</translation>
    </message>
</context>
<context>
    <name>diorama::ShortcutDialog</name>
    <message>
        <source>Shortcuts</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Find a command or a key</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Befehl oder Taste suchen</translation>
    </message>
    <message>
        <source>Command</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Menu</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Keys</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>New keys</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Neue Tasten</translation>
    </message>
    <message>
        <source>Taken from “%1”</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Von „%1“ übernommen</translation>
    </message>
    <message>
        <source>Choose a command, then press its new keys:</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Befehl wählen, dann die neuen Tasten drücken:</translation>
    </message>
    <message>
        <source>No shortcut</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Kein Kürzel</translation>
    </message>
</context>
<context>
    <name>diorama::StartPage</name>
    <message>
        <source>Start</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Start</translation>
    </message>
    <message>
        <source>New scene</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Neue Szene</translation>
    </message>
    <message>
        <source>New project…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Neues Projekt…</translation>
    </message>
    <message>
        <source>Open a scene or a prefab…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Szene oder Prefab öffnen…</translation>
    </message>
    <message>
        <source>Examples</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>The example could not be copied.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Das Beispiel konnte nicht kopiert werden.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>%1  ·  %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1  ·  %2</translation>
    </message>
    <message>
        <source>The scenes that you open will be listed here.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Geöffnete Szenen erscheinen hier.</translation>
    </message>
</context>
<context>
    <name>diorama::Tabs</name>
    <message>
        <source>Opening %1…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 wird geöffnet…</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Die Datei konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Close</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>Merge</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>%1 changed on disk after it was read. Saving would overwrite that change.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 wurde nach dem Lesen extern geändert. Speichern würde diese Änderung überschreiben.</translation>
    </message>
    <message>
        <source>level</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>level</translation>
    </message>
    <message>
        <source>Save As</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>The scene could not be saved. It is still open, with all your changes.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Die Szene konnte nicht gespeichert werden. Sie ist weiter offen, mit allen Änderungen.</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Änderungen an %1 speichern?</translation>
    </message>
</context>
<context>
    <name>diorama::ToolBar</name>
    <message>
        <source>Tools</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Active node</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Aktiver Knoten</translation>
    </message>
    <message>
        <source>Centre</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Each origin</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Jeder Ursprung</translation>
    </message>
    <message>
        <source>The pivot for rotating and scaling the selection</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Worum sich die Auswahl dreht und skaliert</translation>
    </message>
</context>
<context>
    <name>diorama::TranslatableString</name>
    <message>
        <source>a file argument is missing</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>eine Datei muss angegeben werden</translation>
    </message>
    <message>
        <source>too many file arguments</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>es sind zu viele Dateien angegeben</translation>
    </message>
    <message>
        <source>there is no command or file &quot;%1&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>es gibt weder Befehl noch Datei &quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 fehlt</translation>
    </message>
    <message>
        <source>standard output cannot be written</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>die Standardausgabe lässt sich nicht beschreiben</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>der Speicher reicht nicht</translation>
    </message>
    <message>
        <source>Usage: %1
See: diorama --help</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Aufruf: %1
Siehe: diorama --help</translation>
    </message>
    <message>
        <source>Open the editor. A script runs in its window; - reads standard input as it arrives.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Öffnet den Editor. Ein Skript läuft in seinem Fenster; - liest laufend die Standardeingabe.</translation>
    </message>
    <message>
        <source>Write a scene with only a root.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Schreibt eine Szene, die nur eine Wurzel hat.</translation>
    </message>
    <message>
        <source>Convert a model to editable nodes, with an asset file in the scene&apos;s directory.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Macht aus einem Modell bearbeitbare Knoten, mit einer Asset-Datei neben der Szene.</translation>
    </message>
    <message>
        <source>Run operations, by default from standard input, then save. Saves nothing if one fails.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Führt Operationen aus, sonst von der Standardeingabe, und speichert dann. Schlägt eine fehl, wird nichts gespeichert.</translation>
    </message>
    <message>
        <source>Print a JSON line for each node of a scene or a level, after N updates of 1/60 s.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Gibt je Knoten einer Szene oder eines Levels eine JSON-Zeile aus, nach N Schritten von 1/60 s.</translation>
    </message>
    <message>
        <source>List what was added, removed, moved and changed. The status is 1 if anything was.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Listet auf, was hinzugefügt, entfernt, verschoben und geändert wurde. Der Status ist dann 1.</translation>
    </message>
    <message>
        <source>Merge by node and property, by default into OURS. The status is 1 for conflicts.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Führt nach Knoten und Eigenschaft zusammen, ohne -o in OURS. Bei Konflikten ist der Status 1.</translation>
    </message>
    <message>
        <source>Have a git repository merge and compare scenes with Diorama.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Lässt ein Git-Repository Szenen mit Diorama zusammenführen und vergleichen.</translation>
    </message>
    <message>
        <source>List the recovery entries of unsaved changes after a crash, or write or discard one.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Listet auf, was ein Absturz ungespeichert ließ, oder schreibt oder verwirft einen Teil davon.</translation>
    </message>
    <message>
        <source>Print a JSON line for each node in the project that uses a file.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Gibt je Knoten des Projekts, der eine Datei verwendet, eine JSON-Zeile aus.</translation>
    </message>
    <message>
        <source>Print a JSON Schema, with a project&apos;s components if one is named.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Gibt ein JSON-Schema aus, auf Wunsch mit den Komponenten eines Projekts.</translation>
    </message>
    <message>
        <source>Run a scene or a level in a window, and again when it changes.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Spielt eine Szene oder ein Level in einem Fenster ab, und erneut bei jeder Änderung.</translation>
    </message>
    <message>
        <source>Render a scene, fully framed unless --camera is set.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Zeichnet eine Szene, ganz oder durch die genannte Kamera.</translation>
    </message>
    <message>
        <source>Print this help, as a man page, or as a completion script for bash.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Gibt diese Hilfe aus, auch als Manpage oder als Vervollständigungsskript für bash.</translation>
    </message>
    <message>
        <source>there is no display to draw on; run this in a desktop session, or under xvfb-run. The other commands need none: see diorama --help</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>es gibt kein Display; starten Sie dies in einer Desktop-Sitzung oder unter xvfb-run. Die anderen Befehle brauchen keines: siehe diorama --help</translation>
    </message>
    <message>
        <source>Qt&apos;s offscreen platform is missing; install qt6-qpa-plugins</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Qts Offscreen-Plattform fehlt; installieren Sie qt6-qpa-plugins</translation>
    </message>
    <message>
        <source>a scene&apos;s name should end in .scene.json</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>der Name einer Szene sollte auf .scene.json enden</translation>
    </message>
    <message>
        <source>already exists; pass --force to replace it</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>gibt es schon; mit --force wird die Datei ersetzt</translation>
    </message>
    <message>
        <source>standard input</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>is not a file</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>ist keine Datei</translation>
    </message>
    <message>
        <source>--frames must be a non-negative integer</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>--frames erwartet eine ganze Zahl ab 0</translation>
    </message>
    <message>
        <source>a preset names the file and the nodes itself</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>eine Vorgabe bestimmt Datei und Knoten selbst</translation>
    </message>
    <message>
        <source>Diorama, a scene editor for game levels.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Diorama, ein Szeneneditor für Spiellevel.</translation>
    </message>
    <message>
        <source>Exit status: 0 for success, 1 for a refusal or a problem, 2 for bad usage.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Exit-Status: 0 bei Erfolg, 1 bei Ablehnung oder Problem, 2 bei falschem Aufruf.</translation>
    </message>
    <message>
        <source>expected one of: %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>erwartet wird eines von: %1</translation>
    </message>
    <message>
        <source>the text ends early; it is empty or cut off</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>der Text endet zu früh; er ist leer oder abgeschnitten</translation>
    </message>
    <message>
        <source>%1 was not written</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 wurde nicht geschrieben</translation>
    </message>
    <message>
        <source>open %1 in the editor to keep ours or theirs</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>öffnen Sie %1 im Editor, um unsere oder die andere Seite zu behalten</translation>
    </message>
    <message>
        <source>Git now merges and compares scenes by node here. Commit %1, and run this once in each clone.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Git führt Szenen hier jetzt nach Knoten zusammen und vergleicht sie so. Committen Sie %1 und führen Sie dies in jedem Klon einmal aus.</translation>
    </message>
    <message>
        <source>there is no unsaved work with this id</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>es gibt keine ungespeicherte Arbeit mit dieser ID</translation>
    </message>
    <message>
        <source>node &quot;%1&quot; has no camera</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Knoten &quot;%1&quot; hat keine Kamera</translation>
    </message>
    <message>
        <source>has changed on disk since it was read, and was not overwritten</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>wurde seit dem Lesen extern geändert und nicht überschrieben</translation>
    </message>
    <message>
        <source>Rotate %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 drehen</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 verschieben</translation>
    </message>
    <message>
        <source>Group</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Move %1 to the view</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 zum Blickpunkt verschieben</translation>
    </message>
    <message>
        <source>there is no example &quot;%1&quot;; expected one of: %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>es gibt kein Beispiel &quot;%1&quot;; erwartet wird eines von: %2</translation>
    </message>
    <message>
        <source>node &quot;%1&quot; has changed since this step was made</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Knoten &quot;%1&quot; hat sich seit diesem Schritt geändert</translation>
    </message>
    <message>
        <source>the tree would be deeper than the limit of %1 levels</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>der Baum wäre tiefer als die Grenze von %1 Ebenen</translation>
    </message>
    <message>
        <source>the scene would have more nodes than the limit of %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>die Szene hätte mehr Knoten als die Grenze von %1</translation>
    </message>
    <message>
        <source>does not exist, or is locked by another editor</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>ist verschwunden oder gehört einem anderen Editor</translation>
    </message>
    <message>
        <source>there is no node &quot;%1&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>es gibt keinen Knoten &quot;%1&quot;</translation>
    </message>
    <message>
        <source>a node would be unreachable from the root</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>ein Knoten würde nicht mehr zur Wurzel führen</translation>
    </message>
    <message>
        <source>expected a list with at least the root node</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>erwartet wird eine Liste mit mindestens dem Wurzelknoten</translation>
    </message>
    <message>
        <source>a prefab cannot hold itself; this is a cycle: %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>ein Prefab kann sich nicht selbst enthalten; das ist ein Zyklus: %1</translation>
    </message>
    <message>
        <source>prefabs are nested past the limit of %1 levels</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Prefabs sind tiefer verschachtelt als die Grenze von %1 Ebenen</translation>
    </message>
    <message>
        <source>its prefabs expand to more nodes than the limit of %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>die Prefabs ergeben mehr Knoten als die Grenze von %1</translation>
    </message>
    <message>
        <source>the tree is deeper than the limit of %1 levels</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>der Baum ist tiefer als die Grenze von %1 Ebenen</translation>
    </message>
    <message>
        <source>a prefab that this step changed has been closed</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>ein Prefab, das dieser Schritt geändert hat, wurde geschlossen</translation>
    </message>
    <message>
        <source>the change was cancelled</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>die Änderung wurde abgebrochen</translation>
    </message>
    <message>
        <source>a linked model is read-only</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>ein verknüpftes Modell ist schreibgeschützt</translation>
    </message>
    <message>
        <source>a prefab&apos;s name should end in .prefab.json</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>der Name eines Prefabs sollte auf .prefab.json enden</translation>
    </message>
    <message>
        <source>already exists</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>gibt es schon</translation>
    </message>
    <message>
        <source>is a material, not a scene; assign it to a mesh to edit it</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>ist ein Material, keine Szene; legen Sie es zum Bearbeiten auf ein Mesh</translation>
    </message>
    <message>
        <source>Reload</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>needs %1, which cannot be copied to %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>braucht %1, das sich nicht nach %2 legen lässt</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>diese Datei gibt es nicht</translation>
    </message>
    <message>
        <source>is not named as the same kind of file as %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>ist nicht als dieselbe Art von Datei benannt wie %1</translation>
    </message>
    <message>
        <source>the model %1 names this file, and models are never changed</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>das Modell %1 nennt diese Datei, und Modelle werden nie geändert</translation>
    </message>
    <message>
        <source>Merge with the file</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Mit der Datei zusammenführen</translation>
    </message>
    <message>
        <source>Keep ours</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Unsere behalten</translation>
    </message>
    <message>
        <source>Keep theirs</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Andere behalten</translation>
    </message>
    <message>
        <source>Recover unsaved work</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Ungespeichertes wiederherstellen</translation>
    </message>
    <message>
        <source>the scene has no file yet; name one</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>die Szene hat noch keine Datei; geben Sie eine an</translation>
    </message>
    <message>
        <source>a scene is saved as .scene.json; export it to get a model</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>eine Szene wird als .scene.json gespeichert; ein Modell entsteht durch Exportieren</translation>
    </message>
    <message>
        <source>is open or is used by this scene, so it cannot be replaced</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>ist geöffnet oder wird von dieser Szene verwendet und kann nicht ersetzt werden</translation>
    </message>
    <message>
        <source>the preset exports the selection, and nothing is selected</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>die Vorgabe exportiert die Auswahl, und nichts ist ausgewählt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lies outside the prefab, so the prefab cannot refer to it</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&quot;%1&quot; liegt außerhalb des Prefabs, das darum nicht darauf verweisen kann</translation>
    </message>
    <message>
        <source>is not a prefab that these overrides can be applied to</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>ist kein Prefab, auf das sich diese Überschreibungen anwenden lassen</translation>
    </message>
    <message>
        <source>Apply an override</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Überschreibung anwenden</translation>
    </message>
    <message>
        <source>Apply %1 overrides</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 Überschreibungen anwenden</translation>
    </message>
    <message>
        <source>an array&apos;s count must be at least 1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>die Anzahl muss mindestens 1 sein</translation>
    </message>
    <message>
        <source>Make an array of %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 vervielfältigen</translation>
    </message>
    <message>
        <source>the clipboard</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>die Zwischenablage</translation>
    </message>
    <message>
        <source>Paste</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; belongs to a prefab and cannot leave its instance; unpack the instance first</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&quot;%1&quot; gehört zu einem Prefab und kann seine Instanz nicht verlassen; entpacken Sie zuerst die Instanz</translation>
    </message>
    <message>
        <source>this cannot be done to the root, &quot;%1&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>mit der Wurzel &quot;%1&quot; geht das nicht</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not part of an instance of a prefab</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&quot;%1&quot; ist nicht Teil einer Prefab-Instanz</translation>
    </message>
    <message>
        <source>Revert an override</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Überschreibung zurücknehmen</translation>
    </message>
    <message>
        <source>Revert %1 overrides</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 Überschreibungen zurücknehmen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not part of the same instance</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&quot;%1&quot; gehört nicht zur selben Instanz</translation>
    </message>
    <message>
        <source>this kind of override can only be discarded</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>diese Art von Überschreibung lässt sich nur verwerfen</translation>
    </message>
    <message>
        <source>Retarget an override to %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Überschreibung %1 zuordnen</translation>
    </message>
    <message>
        <source>Drop %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 absetzen</translation>
    </message>
    <message>
        <source>Align %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 ausrichten</translation>
    </message>
    <message>
        <source>Distribute %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 verteilen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; draws nothing that a collider could fit</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&quot;%1&quot; zeichnet nichts, woran sich ein Collider anpassen ließe</translation>
    </message>
    <message>
        <source>Fit the collider of %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Collider von %1 einpassen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; comes from a prefab; open that prefab, or unpack the instance around it first</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&quot;%1&quot; stammt aus einem Prefab; öffnen Sie dieses oder entpacken Sie zuerst die Instanz</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an instance of a prefab</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&quot;%1&quot; ist keine Instanz eines Prefabs</translation>
    </message>
    <message>
        <source>unpacking would lose the orphan on &quot;%1&quot;; retarget or discard it first</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>beim Entpacken ginge die verwaiste Überschreibung an &quot;%1&quot; verloren; ordnen Sie sie neu zu oder verwerfen Sie sie</translation>
    </message>
    <message>
        <source>Make a prefab of %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Prefab aus %1 erstellen</translation>
    </message>
    <message>
        <source>Unpack %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 entpacken</translation>
    </message>
    <message>
        <source>Replace %1 with %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 durch %2 ersetzen</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>Set %1 of %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 von %2 setzen</translation>
    </message>
    <message>
        <source>node &quot;%1&quot; already has a component &quot;%2&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Knoten &quot;%1&quot; hat schon eine Komponente &quot;%2&quot;</translation>
    </message>
    <message>
        <source>Add %1 to %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 zu %2 hinzufügen</translation>
    </message>
    <message>
        <source>node &quot;%1&quot; has no component &quot;%2&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Knoten &quot;%1&quot; hat keine Komponente &quot;%2&quot;</translation>
    </message>
    <message>
        <source>Remove %1 from %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 von %2 entfernen</translation>
    </message>
    <message>
        <source>Scatter %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 streuen</translation>
    </message>
    <message>
        <source>Erase from %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Aus %1 radieren</translation>
    </message>
    <message>
        <source>a direction cannot be zero</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>eine Richtung kann nicht null sein</translation>
    </message>
    <message>
        <source>expected a list of ids</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>erwartet wird eine Liste von IDs</translation>
    </message>
    <message>
        <source>expected a list of %1 numbers</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>erwartet wird eine Liste von %1 Zahlen</translation>
    </message>
    <message>
        <source>expected a path</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>erwartet wird ein Pfad</translation>
    </message>
    <message>
        <source>this operation needs the window; run the script with: diorama FILE --script SCRIPT</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>diese Operation braucht das Fenster; starten Sie das Skript mit: diorama FILE --script SCRIPT</translation>
    </message>
    <message>
        <source>there is no operation &quot;%1&quot;; expected one of: %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>es gibt keine Operation &quot;%1&quot;; erwartet wird eine von: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no argument &quot;%2&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&quot;%1&quot; hat kein Argument &quot;%2&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be moved in the world, because its parent has a scale of 0</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&quot;%1&quot; lässt sich in der Welt nicht bewegen, weil sein Elternknoten die Skalierung 0 hat</translation>
    </message>
    <message>
        <source>Aim %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 ausrichten auf das Ziel</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 duplizieren</translation>
    </message>
    <message>
        <source>Reparent %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 umhängen</translation>
    </message>
    <message>
        <source>Detach %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 lösen</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 gruppieren</translation>
    </message>
    <message>
        <source>a linked model is read-only; override its nodes here, or unpack it</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>ein verknüpftes Modell ist schreibgeschützt; überschreiben Sie seine Knoten hier oder entpacken Sie es</translation>
    </message>
    <message>
        <source>Assign %1 to %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 auf %2 legen</translation>
    </message>
    <message>
        <source>Resize %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Größe von %1 ändern</translation>
    </message>
    <message>
        <source>Move the origin of %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Ursprung von %1 verschieben</translation>
    </message>
    <message>
        <source>Skew %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 scheren</translation>
    </message>
    <message>
        <source>Change the shape of %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Form von %1 ändern</translation>
    </message>
    <message>
        <source>Scale %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 skalieren</translation>
    </message>
    <message>
        <source>the graphics driver could not render an image of %1×%2 pixels</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>der Grafiktreiber konnte kein Bild von %1×%2 Pixeln zeichnen</translation>
    </message>
    <message>
        <source>drawing needs OpenGL 3.3, which this display does not offer; update the graphics driver, or install Mesa&apos;s software renderer (libgl1-mesa-dri)</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>zum Zeichnen ist OpenGL 3.3 nötig, das dieses Display nicht bietet; aktualisieren Sie den Grafiktreiber oder installieren Sie Mesas Software-Renderer (libgl1-mesa-dri)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number; try 1.5, 2*3 or +=1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&quot;%1&quot; ist keine Zahl; möglich sind etwa 1,5 oder 2*3 oder +=1</translation>
    </message>
    <message>
        <source>the image file name must end in .png</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>der Name eines Bildes muss auf .png enden</translation>
    </message>
    <message>
        <source>there is no built-in mesh &quot;%1&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>es gibt kein eingebautes Mesh &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Cube</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Zylinder</translation>
    </message>
    <message>
        <source>Cone</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Kegel</translation>
    </message>
    <message>
        <source>Plane</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Kapsel</translation>
    </message>
    <message>
        <source>Controller</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Speed</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Turn speed</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Drehtempo</translation>
    </message>
    <message>
        <source>Mouse speed</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Maustempo</translation>
    </message>
    <message>
        <source>Spin</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Rotieren</translation>
    </message>
    <message>
        <source>Axis</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Achse</translation>
    </message>
    <message>
        <source>Tween</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Tween</translation>
    </message>
    <message>
        <source>Property</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Eigenschaft</translation>
    </message>
    <message>
        <source>From</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Duration</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Delay</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Verzögerung</translation>
    </message>
    <message>
        <source>Ease</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Linear</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Weich</translation>
    </message>
    <message>
        <source>In</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Anlaufend</translation>
    </message>
    <message>
        <source>Out</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Auslaufend</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>Once</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Einmal</translation>
    </message>
    <message>
        <source>Loop</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Back and forth</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Hin und zurück</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number, a vector or a colour</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&quot;%1&quot; ist weder Zahl noch Vektor noch Farbe</translation>
    </message>
    <message>
        <source>Billboard</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Billboard</translation>
    </message>
    <message>
        <source>Texture</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Textur</translation>
    </message>
    <message>
        <source>Size</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Anker</translation>
    </message>
    <message>
        <source>Colour</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Facing</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Blickt auf</translation>
    </message>
    <message>
        <source>The screen</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Den Bildschirm</translation>
    </message>
    <message>
        <source>The eye</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Das Auge</translation>
    </message>
    <message>
        <source>The eye, upright</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Das Auge, aufrecht</translation>
    </message>
    <message>
        <source>Size in pixels</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Größe in Pixeln</translation>
    </message>
    <message>
        <source>Camera</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Projection</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Projektion</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Perspektive</translation>
    </message>
    <message>
        <source>Orthographic</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Orthografisch</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Sichtfeld</translation>
    </message>
    <message>
        <source>Height</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Near</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Nah</translation>
    </message>
    <message>
        <source>Far</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Fern</translation>
    </message>
    <message>
        <source>Aspect</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Bildformat</translation>
    </message>
    <message>
        <source>Collider</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Collider</translation>
    </message>
    <message>
        <source>Shape</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Form</translation>
    </message>
    <message>
        <source>Box</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Quader</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Mesh</translation>
    </message>
    <message>
        <source>Centre</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Radius</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Trigger</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Auslöser</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Environment</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Sky</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Himmel</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Horizont</translation>
    </message>
    <message>
        <source>Ground</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Ambient light</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Umgebungslicht</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Belichtung</translation>
    </message>
    <message>
        <source>Fog density</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Nebeldichte</translation>
    </message>
    <message>
        <source>Fog colour</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Nebelfarbe</translation>
    </message>
    <message>
        <source>Positions</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Positionen</translation>
    </message>
    <message>
        <source>Rotations</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Drehungen</translation>
    </message>
    <message>
        <source>Scales</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Skalierungen</translation>
    </message>
    <message>
        <source>Colours</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Instanced mesh</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Instanziertes Mesh</translation>
    </message>
    <message>
        <source>Light</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Kind</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Art</translation>
    </message>
    <message>
        <source>Directional</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Gerichtet</translation>
    </message>
    <message>
        <source>Point</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Spot</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Spot</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Intensität</translation>
    </message>
    <message>
        <source>Range</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Reichweite</translation>
    </message>
    <message>
        <source>Inner cone</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Innenkegel</translation>
    </message>
    <message>
        <source>Normal map</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Normal-Map</translation>
    </message>
    <message>
        <source>Tiling</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Kachelung</translation>
    </message>
    <message>
        <source>Metallic</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Metallisch</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Rauheit</translation>
    </message>
    <message>
        <source>Emission</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Leuchten</translation>
    </message>
    <message>
        <source>Double-sided</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Zweiseitig</translation>
    </message>
    <message>
        <source>Unlit</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Unbeleuchtet</translation>
    </message>
    <message>
        <source>Material</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Material</translation>
    </message>
    <message>
        <source>Source</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Skin</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Skin</translation>
    </message>
    <message>
        <source>Joints</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Gelenke</translation>
    </message>
    <message>
        <source>Animations</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Animationen</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>Targets</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Leinwand</translation>
    </message>
    <message>
        <source>Space</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Raum</translation>
    </message>
    <message>
        <source>On the screen</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Auf dem Bildschirm</translation>
    </message>
    <message>
        <source>In the world</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>In der Welt</translation>
    </message>
    <message>
        <source>Align</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>Mask</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Maske</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Node</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>the mask of &quot;%1&quot; is inside the subtree that it clips to, which is a cycle</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>die Maske von &quot;%1&quot; ist Teil dessen, worauf sie zuschneidet; das ist ein Zyklus</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Ellipse</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Polygon</translation>
    </message>
    <message>
        <source>Corners</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Ecken</translation>
    </message>
    <message>
        <source>Points</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Fill</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Füllung</translation>
    </message>
    <message>
        <source>Stroke</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Kontur</translation>
    </message>
    <message>
        <source>Stroke width</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Konturbreite</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Sprite</translation>
    </message>
    <message>
        <source>Region</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Ausschnitt</translation>
    </message>
    <message>
        <source>Text</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Text</translation>
    </message>
    <message>
        <source>Font</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>Bold</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Fett</translation>
    </message>
    <message>
        <source>Left</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>the variant and its base both have a node with the id &quot;%1&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>die Variante und ihre Basis haben beide einen Knoten mit der ID &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the prefab has no such node</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>das Prefab hat diesen Knoten nicht</translation>
    </message>
    <message>
        <source>the prefab&apos;s node has no such component</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>der Knoten des Prefabs hat diese Komponente nicht</translation>
    </message>
    <message>
        <source>it cannot be reparented to &quot;%1&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>er kann nicht unter &quot;%1&quot; stehen</translation>
    </message>
    <message>
        <source>its parent &quot;%1&quot; is no longer in the prefab</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>sein Elternknoten &quot;%1&quot; ist nicht mehr im Prefab</translation>
    </message>
    <message>
        <source>the skew matrix would be singular; no angle may be 90°, and x and y may not add up to 90°</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>diese Scherung würde den Knoten plattdrücken; kein Winkel darf 90° sein, und x und y dürfen zusammen nicht 90° ergeben</translation>
    </message>
    <message>
        <source>Name</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Name</translation>
    </message>
    <message>
        <source>Position</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Position</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Scale</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Skew</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Scherung</translation>
    </message>
    <message>
        <source>Origin</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Ursprung</translation>
    </message>
    <message>
        <source>Up</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Inherit</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Erbt</translation>
    </message>
    <message>
        <source>Whole transform</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Ganze Transformation</translation>
    </message>
    <message>
        <source>Position only</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Nur die Position</translation>
    </message>
    <message>
        <source>Auto update</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Nachführen</translation>
    </message>
    <message>
        <source>Frozen world matrix</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Eingefrorene Weltmatrix</translation>
    </message>
    <message>
        <source>Visible</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>Z index</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Z-Index</translation>
    </message>
    <message>
        <source>Layer</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Editor only</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Nur im Editor</translation>
    </message>
    <message>
        <source>node &quot;%1&quot; has no property &quot;%2&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Knoten &quot;%1&quot; hat keine Eigenschaft &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1 does not fit a 32-bit float</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 passt nicht in eine 32-Bit-Gleitkommazahl</translation>
    </message>
    <message>
        <source>%1 is below the minimum of %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 liegt unter dem Minimum von %2</translation>
    </message>
    <message>
        <source>%1 is above the maximum of %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 liegt über dem Maximum von %2</translation>
    </message>
    <message>
        <source>expected a number</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>erwartet wird eine Zahl</translation>
    </message>
    <message>
        <source>expected an integer</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>erwartet wird eine ganze Zahl</translation>
    </message>
    <message>
        <source>expected a colour such as [1, 0.5, 0] or &quot;#ff8000&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>erwartet wird eine Farbe wie [1, 0.5, 0] oder &quot;#ff8000&quot;</translation>
    </message>
    <message>
        <source>a colour&apos;s channels must be in the range 0 to 1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>die Kanäle einer Farbe reichen von 0 bis 1</translation>
    </message>
    <message>
        <source>expected true or false</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>erwartet wird true oder false</translation>
    </message>
    <message>
        <source>expected a string</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>erwartet wird eine Zeichenkette</translation>
    </message>
    <message>
        <source>expected a node&apos;s id or null</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>erwartet wird die ID eines Knotens oder null</translation>
    </message>
    <message>
        <source>expected a list</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>erwartet wird eine Liste</translation>
    </message>
    <message>
        <source>expected a list of %1 to %2 numbers</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>erwartet wird eine Liste von %1 bis %2 Zahlen</translation>
    </message>
    <message>
        <source>a merge conflict is unresolved; keep ours or theirs</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>ein Konflikt ist ungelöst; behalten Sie unsere oder die andere Seite</translation>
    </message>
    <message>
        <source>%1 has unresolved merge conflicts</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 hat ungelöste Konflikte</translation>
    </message>
    <message>
        <source>the added node &quot;%1&quot; is an orphan: %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>der hinzugefügte Knoten &quot;%1&quot; ist verwaist: %2</translation>
    </message>
    <message>
        <source>the override of &quot;%1&quot; is an orphan: %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>die Überschreibung von &quot;%1&quot; ist verwaist: %2</translation>
    </message>
    <message>
        <source>in an enclosing prefab, %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>in einem umgebenden Prefab: %1</translation>
    </message>
    <message>
        <source>the component type &quot;%1&quot; is unknown; the built-in one is &quot;%2&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>der Komponententyp &quot;%1&quot; ist unbekannt; der eingebaute heißt &quot;%2&quot;</translation>
    </message>
    <message>
        <source>node &quot;%1&quot;: %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Knoten &quot;%1&quot;: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the root, which cannot have a parent</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&quot;%1&quot; ist die Wurzel und kann keinen Elternknoten haben</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be reparented to &quot;%2&quot;: that would create a cycle</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&quot;%1&quot; kann nicht unter &quot;%2&quot; stehen: das ergäbe einen Zyklus</translation>
    </message>
    <message>
        <source>the world transform cannot be kept under &quot;%1&quot;, whose transform is singular (a scale of 0)</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>die Welttransformation lässt sich unter &quot;%1&quot; nicht beibehalten, dessen Transformation singulär ist (Skalierung 0)</translation>
    </message>
    <message>
        <source>the world transform of &quot;%1&quot; cannot be kept, because its parent&apos;s is singular (a scale of 0)</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>die Welttransformation von &quot;%1&quot; lässt sich nicht beibehalten, weil die des Elternknotens singulär ist (Skalierung 0)</translation>
    </message>
    <message>
        <source>the name of an export must end in .glb, .gltf or .level</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>der Name eines Exports muss auf .glb, .gltf oder .level enden</translation>
    </message>
    <message>
        <source>glTF cannot draw these components, so they are stored only in extras: %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>glTF kann diese Komponenten nicht zeichnen; sie stehen nur in extras: %1</translation>
    </message>
    <message>
        <source>a skinned mesh that lacks its joints is written as it is posed</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>ein Mesh mit Skin, dem Gelenke fehlen, wird in seiner Pose geschrieben</translation>
    </message>
    <message>
        <source>the root is editor-only, so there is nothing to export</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>die Wurzel gilt nur im Editor; es gibt nichts zu exportieren</translation>
    </message>
    <message>
        <source>has %1 meshes; name one after a #</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>hat %1 Meshes; nennen Sie eines nach einem #</translation>
    </message>
    <message>
        <source>has no mesh &quot;%1&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>hat kein Mesh &quot;%1&quot;</translation>
    </message>
    <message>
        <source>a texture is left out: %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>eine Textur wird ausgelassen: %1</translation>
    </message>
    <message>
        <source>the compressed data is damaged</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>die komprimierten Daten sind beschädigt</translation>
    </message>
    <message>
        <source>ends at byte %1, but the buffer view has only %2 bytes</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>reicht bis Byte %1 einer Pufferansicht, die nur %2 hat</translation>
    </message>
    <message>
        <source>%1 is not a valid type here</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 ist hier kein gültiger Typ</translation>
    </message>
    <message>
        <source>expected elements of %1 numbers</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>erwartet werden Elemente aus %1 Zahlen</translation>
    </message>
    <message>
        <source>%1 is out of range; it must be less than %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 liegt außerhalb des Bereichs; der Wert muss kleiner als %2 sein</translation>
    </message>
    <message>
        <source>contains a number that is not finite</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>enthält eine Zahl, die nicht endlich ist</translation>
    </message>
    <message>
        <source>expected a list of times and a list of values</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>erwartet werden eine Liste von Zeiten und eine von Werten</translation>
    </message>
    <message>
        <source>the animation of what is not in the scene is left out</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>die Animation dessen, was nicht in der Szene ist, wird ausgelassen</translation>
    </message>
    <message>
        <source>only glTF 2 can be read, and this is glTF %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>nur glTF 2 lässt sich lesen, und dies ist glTF %1</translation>
    </message>
    <message>
        <source>the file cannot be decoded without %1, which Diorama does not support</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>die Datei lässt sich ohne %1 nicht dekodieren, und das unterstützt Diorama nicht</translation>
    </message>
    <message>
        <source>the file is truncated at byte %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>die Datei ist bei Byte %1 abgeschnitten</translation>
    </message>
    <message>
        <source>ends at byte %1, but the buffer has only %2 bytes</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>reicht bis Byte %1 eines Puffers, der nur %2 hat</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a file; nothing is fetched from a network</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&quot;%1&quot; ist keine Datei; aus dem Netz wird nichts geladen</translation>
    </message>
    <message>
        <source>image %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Bild %1</translation>
    </message>
    <message>
        <source>the vertex index %1 is out of range; there are %2 vertices</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>der Eckenindex %1 liegt außerhalb des Bereichs; es gibt %2 Ecken</translation>
    </message>
    <message>
        <source>has %1 elements, but there are %2 vertices</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>hat %1 Elemente, es gibt aber %2 Ecken</translation>
    </message>
    <message>
        <source>only the default scene is read</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>nur die Standardszene wird gelesen</translation>
    </message>
    <message>
        <source>the extension %1 is left out</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>die Erweiterung %1 wird ausgelassen</translation>
    </message>
    <message>
        <source>node %1 has two parents, or is its own ancestor</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Knoten %1 hat zwei Elternknoten oder ist sein eigener Vorfahr</translation>
    </message>
    <message>
        <source>node %1 is not in the scene</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Knoten %1 ist nicht in der Szene</translation>
    </message>
    <message>
        <source>more nodes than the limit of %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>mehr Knoten als die Grenze von %1</translation>
    </message>
    <message>
        <source>has a side of %1 pixels, past the limit of %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>hat eine Seite von %1 Pixeln; die Grenze ist %2</translation>
    </message>
    <message>
        <source>expected a .gltf, .glb, .obj or .fbx file</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>erwartet wird eine .gltf-, .glb-, .obj- oder .fbx-Datei</translation>
    </message>
    <message>
        <source>a vertex refers to joint %1, but the joint count of its skin is %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>eine Ecke nennt das Gelenk %1, und ihr Skin hat nur %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is outside %2, and a model may not load files from there</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&quot;%1&quot; liegt außerhalb von %2, und von dort darf ein Modell keine Dateien holen</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>is larger than the limit of 2 GiB</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>ist größer als die Grenze von 2 GiB</translation>
    </message>
    <message>
        <source>would be larger than the limit of 2 GiB</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>wäre größer als die Grenze von 2 GiB</translation>
    </message>
    <message>
        <source>expected an object</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>erwartet wird ein Objekt</translation>
    </message>
    <message>
        <source>expected a non-negative integer</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>erwartet wird eine ganze Zahl ab 0</translation>
    </message>
    <message>
        <source>value nesting exceeds the limit of %1 levels</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Werte sind tiefer verschachtelt als die Grenze von %1 Ebenen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&quot;%1&quot; fehlt</translation>
    </message>
    <message>
        <source>this key appears twice</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>dieser Schlüssel kommt zweimal vor</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the level; only prefabs that a component refers to are</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&quot;%1&quot; ist nicht im Level; darin sind nur Prefabs, auf die eine Komponente verweist</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in the level</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&quot;%1&quot; ist nicht im Level</translation>
    </message>
    <message>
        <source>the level is truncated or corrupt; export it again</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>das Level ist abgeschnitten oder beschädigt; exportieren Sie es erneut</translation>
    </message>
    <message>
        <source>is not a Diorama level</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>ist kein Diorama-Level</translation>
    </message>
    <message>
        <source>the file has version %1, and this Diorama reads up to version %2; update Diorama</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>die Datei hat Version %1, und dieses Diorama liest bis Version %2; aktualisieren Sie Diorama</translation>
    </message>
    <message>
        <source>removed and changed</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>entfernt und geändert</translation>
    </message>
    <message>
        <source>its parent</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>sein Elternknoten</translation>
    </message>
    <message>
        <source>its sibling order</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>sein Platz unter den Geschwistern</translation>
    </message>
    <message>
        <source>the whole node</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>der ganze Knoten</translation>
    </message>
    <message>
        <source>changed %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>hat %1 geändert</translation>
    </message>
    <message>
        <source>removed</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>after %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>nach %1</translation>
    </message>
    <message>
        <source>first</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>zuerst</translation>
    </message>
    <message>
        <source>not set</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>nothing</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>nichts</translation>
    </message>
    <message>
        <source>added under %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>hinzugefügt unter %1</translation>
    </message>
    <message>
        <source>removed from %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>entfernt aus %1</translation>
    </message>
    <message>
        <source>moved among its siblings, from index %1 to %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>unter den Geschwistern verschoben, von Index %1 nach %2</translation>
    </message>
    <message>
        <source>moved from %1 to %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>verschoben von %1 nach %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is the root in one of the files only</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&quot;%1&quot; ist nur in einer der Dateien die Wurzel</translation>
    </message>
    <message>
        <source>expected a file with &quot;format&quot;: &quot;%1&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>erwartet wird eine Datei mit &quot;format&quot;: &quot;%1&quot;</translation>
    </message>
    <message>
        <source>versions start at 1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Versionen beginnen bei 1</translation>
    </message>
    <message>
        <source>two components have the id &quot;%1&quot;; give one a unique &quot;id&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>zwei Komponenten haben die ID &quot;%1&quot;; geben Sie einer eine eigene &quot;id&quot;</translation>
    </message>
    <message>
        <source>a component&apos;s type cannot be empty</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>der Typ einer Komponente darf nicht leer sein</translation>
    </message>
    <message>
        <source>a type&apos;s name is 1 to 64 of A-Z, a-z, 0-9, _ and -</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>der Name eines Typs besteht aus 1 bis 64 Zeichen aus A-Z, a-z, 0-9, _ und -</translation>
    </message>
    <message>
        <source>the project has no export preset &quot;%1&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>das Projekt hat keine Exportvorgabe &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the first node is the root, which cannot have a parent</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>der erste Knoten ist die Wurzel und kann keinen Elternknoten haben</translation>
    </message>
    <message>
        <source>node &quot;%1&quot; is unreachable from the root: its parent &quot;%2&quot; is in or under a cycle</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Knoten &quot;%1&quot; erreicht nie die Wurzel: sein Elternknoten &quot;%2&quot; führt in einen Zyklus</translation>
    </message>
    <message>
        <source>node &quot;%1&quot; has the parent &quot;%2&quot;, which is not in the file</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Knoten &quot;%1&quot; hat den Elternknoten &quot;%2&quot;, der nicht in der Datei steht</translation>
    </message>
    <message>
        <source>node &quot;%1&quot; has the parent &quot;%2&quot;, but &quot;%3&quot; is not an instance</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Knoten &quot;%1&quot; hat den Elternknoten &quot;%2&quot;, aber &quot;%3&quot; ist keine Instanz</translation>
    </message>
    <message>
        <source>the id &quot;%1&quot; is used twice</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>die ID &quot;%1&quot; kommt zweimal vor</translation>
    </message>
    <message>
        <source>an enum needs at least one value</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>eine Auswahl braucht mindestens einen Wert</translation>
    </message>
    <message>
        <source>expected the name of a field of the type %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>erwartet wird der Name eines Feldes vom Typ %1</translation>
    </message>
    <message>
        <source>a field&apos;s name cannot be empty, contain a dot, or be type, id or enabled</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>der Name eines Feldes darf nicht leer sein, keinen Punkt enthalten und nicht type, id oder enabled lauten</translation>
    </message>
    <message>
        <source>has no project, so run this in a directory that contains it and all files that reference it</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>gehört zu keinem Projekt; führen Sie dies in einem Ordner aus, der die Datei und alle Verwendungen enthält</translation>
    </message>
    <message>
        <source>is a symbolic link; move its target instead</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>ist ein symbolischer Link; verschieben Sie die Datei, auf die er zeigt</translation>
    </message>
    <message>
        <source>resolve the merge conflicts first, or save in the scene&apos;s current directory</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>lösen Sie zuerst die Konflikte, oder speichern Sie im Ordner der Szene</translation>
    </message>
    <message>
        <source>under %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>unter %1</translation>
    </message>
    <message>
        <source>%1: node %2: conflict over %3; ours: %4; theirs: %5</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1: Knoten %2: Konflikt: %3; unsere Seite: %4; die andere Seite: %5</translation>
    </message>
    <message>
        <source>has %1 values, which do not fit its %2 times</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>hat %1 Werte, die nicht zu den %2 Zeitpunkten passen</translation>
    </message>
    <message>
        <source>it has no scene, so its nodes are left out</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>es enthält keine Szene, daher werden seine Knoten ausgelassen</translation>
    </message>
    <message>
        <source>List the errors and warnings of files, directories or projects. The status is 1 for errors.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Fehler und Warnungen von Dateien, Verzeichnissen oder Projekten auflisten. Bei Fehlern ist der Status 1.</translation>
    </message>
    <message>
        <source>Write a .glb, .gltf or .level file. Refused while authored data would be lost, unless forced.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Eine .glb-, .gltf- oder .level-Datei schreiben. Wird ohne Erzwingen abgelehnt, solange erstellte Daten verloren gingen.</translation>
    </message>
    <message>
        <source>Move an asset or a directory, and update every file that uses it. If it has been moved already, only update them.</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Ein Asset oder Verzeichnis verschieben und jede Datei aktualisieren, die es verwendet. Wurde es schon verschoben, nur aktualisieren.</translation>
    </message>
    <message>
        <source>another attributes file, such as .git/info/attributes, overrides &quot;%1&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>eine andere Attributdatei, etwa .git/info/attributes, überschreibt &quot;%1&quot;</translation>
    </message>
    <message>
        <source>no fonts are installed, so text cannot be drawn</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>es sind keine Schriftarten installiert, daher kann kein Text gezeichnet werden</translation>
    </message>
    <message>
        <source>a project is moved as a whole, with a file manager</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>ein Projekt wird als Ganzes mit einem Dateimanager verschoben</translation>
    </message>
    <message>
        <source>a directory cannot be moved into itself</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>ein Verzeichnis kann nicht in sich selbst verschoben werden</translation>
    </message>
    <message>
        <source>is a symbolic link that the move would break</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>ist ein symbolischer Link, der durch das Verschieben ungültig würde</translation>
    </message>
    <message>
        <source>restore or relink the file, or choose another</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>stellen Sie die Datei wieder her, verknüpfen Sie sie neu oder wählen Sie eine andere</translation>
    </message>
    <message>
        <source>in the spawnable %1, node &quot;%2&quot;: %3</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>im erzeugbaren Prefab %1, Knoten &quot;%2&quot;: %3</translation>
    </message>
    <message>
        <source>%1 is outside the project</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 liegt außerhalb des Projekts</translation>
    </message>
    <message>
        <source>copy it into the project, or add &quot;%1&quot; to assetDirectories in the project&apos;s settings</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>kopieren Sie die Datei ins Projekt oder fügen Sie &quot;%1&quot; in den Projekteinstellungen zu assetDirectories hinzu</translation>
    </message>
    <message>
        <source>the preset &quot;%1&quot; exports both %2 and %3 to %4; use {path} in its file</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>die Vorgabe &quot;%1&quot; exportiert sowohl %2 als auch %3 nach %4; verwenden Sie {path} in ihrer Datei</translation>
    </message>
    <message>
        <source>the key is unknown; did you mean &quot;%1&quot;?</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>der Schlüssel ist unbekannt; meinten Sie &quot;%1&quot;?</translation>
    </message>
    <message>
        <source>--force exports the scene as it is</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>--force exportiert die Szene, wie sie ist</translation>
    </message>
    <message>
        <source>is not a scene, so it is not replaced by one</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>ist keine Szene und wird daher nicht durch eine ersetzt</translation>
    </message>
    <message>
        <source>is not an earlier export, so it is not replaced; delete it first, or choose another name</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>ist kein früherer Export und wird daher nicht ersetzt; löschen Sie die Datei zuerst oder wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>is used by %1, so it cannot be replaced</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>wird von %1 verwendet und kann daher nicht ersetzt werden</translation>
    </message>
    <message>
        <source>no installed font has all the characters of &quot;%1&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>keine installierte Schriftart enthält alle Zeichen von &quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1: the image data is damaged and cannot be decoded</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1: die Bilddaten sind beschädigt und können nicht dekodiert werden</translation>
    </message>
    <message>
        <source>Discard orphans</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Verwaiste Einträge verwerfen</translation>
    </message>
    <message>
        <source>retarget: node &quot;%1&quot; exists, so nothing on it is an orphan</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>retarget: der Knoten &quot;%1&quot; existiert, daher ist nichts an ihm verwaist</translation>
    </message>
    <message>
        <source>retarget: the overrides of &quot;%1&quot; conflict with those of &quot;%2&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>retarget: die Überschreibungen von &quot;%1&quot; stehen im Konflikt mit denen von &quot;%2&quot;</translation>
    </message>
    <message>
        <source>retarget: nothing refers to &quot;%1&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>retarget: nichts verweist auf &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Retarget orphans to %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Verwaiste Einträge %1 zuordnen</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>%1. To fix it, %2</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1. Abhilfe: %2</translation>
    </message>
    <message>
        <source>the world matrix overflows 32-bit floats</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>die Weltmatrix überschreitet den Bereich von 32-Bit-Gleitkommazahlen</translation>
    </message>
    <message>
        <source>reduce the position or the scale of this node or of its ancestors</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>verringern Sie Position oder Skalierung dieses Knotens oder seiner Vorfahren</translation>
    </message>
    <message>
        <source>several nodes of the model could be the former &quot;%1&quot;; &quot;%2&quot; is assumed</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>mehrere Knoten des Modells könnten der frühere &quot;%1&quot; sein; &quot;%2&quot; wird angenommen</translation>
    </message>
    <message>
        <source>check the node, then save the scene</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>prüfen Sie den Knoten und speichern Sie dann die Szene</translation>
    </message>
    <message>
        <source>set a valid value, change the field in the project, or discard the orphans</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>setzen Sie einen gültigen Wert, ändern Sie das Feld im Projekt oder verwerfen Sie die verwaisten Einträge</translation>
    </message>
    <message>
        <source>retarget it to another node, or discard the orphans</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>ordnen Sie es einem anderen Knoten zu oder verwerfen Sie die verwaisten Einträge</translation>
    </message>
    <message>
        <source>the component type &quot;%1&quot; is not declared; did you mean &quot;%2&quot;?</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>der Komponententyp &quot;%1&quot; ist nicht deklariert; meinten Sie &quot;%2&quot;?</translation>
    </message>
    <message>
        <source>the component type &quot;%1&quot; is not declared; its values are exported unchanged</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>der Komponententyp &quot;%1&quot; ist nicht deklariert; seine Werte werden unverändert exportiert</translation>
    </message>
    <message>
        <source>choose another node, retarget the reference, or discard the orphans</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>wählen Sie einen anderen Knoten, ordnen Sie den Verweis neu zu oder verwerfen Sie die verwaisten Einträge</translation>
    </message>
    <message>
        <source>%1: node &quot;%2&quot; is editor-only, so exports do not contain it</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1: der Knoten &quot;%2&quot; existiert nur im Editor und ist daher in Exporten nicht enthalten</translation>
    </message>
    <message>
        <source>turn off Editor Only for that node, or choose another node</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>schalten Sie „Nur im Editor“ für diesen Knoten aus oder wählen Sie einen anderen</translation>
    </message>
    <message>
        <source>%1: node &quot;%2&quot; is not in the exported selection</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1: der Knoten &quot;%2&quot; gehört nicht zur exportierten Auswahl</translation>
    </message>
    <message>
        <source>set a valid value, or change the field in the project</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>setzen Sie einen gültigen Wert oder ändern Sie das Feld im Projekt</translation>
    </message>
    <message>
        <source>the value under the renamed key &quot;%2&quot; is ignored because &quot;%1&quot; is also set</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>der Wert unter dem umbenannten Schlüssel &quot;%2&quot; wird ignoriert, weil auch &quot;%1&quot; gesetzt ist</translation>
    </message>
    <message>
        <source>set the value that is intended, then discard the orphans</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>setzen Sie den beabsichtigten Wert und verwerfen Sie dann die verwaisten Einträge</translation>
    </message>
    <message>
        <source>correct the key in the file, or discard the orphans</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>korrigieren Sie den Schlüssel in der Datei oder verwerfen Sie die verwaisten Einträge</translation>
    </message>
    <message>
        <source>the key is unknown; its value is kept but has no effect</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>der Schlüssel ist unbekannt; sein Wert bleibt erhalten, hat aber keine Wirkung</translation>
    </message>
    <message>
        <source>hidden nodes require KHR_node_visibility in the loader; turn on Editor Only to leave them out instead</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>ausgeblendete Knoten erfordern KHR_node_visibility im Loader; schalten Sie „Nur im Editor“ ein, um sie stattdessen wegzulassen</translation>
    </message>
    <message>
        <source>instanced meshes require EXT_mesh_gpu_instancing in the loader</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>instanziierte Meshes erfordern EXT_mesh_gpu_instancing im Loader</translation>
    </message>
    <message>
        <source>the transaction log %1 belongs to another user</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>das Transaktionsprotokoll %1 gehört einem anderen Benutzer</translation>
    </message>
    <message>
        <source>Operations, one JSON object a line: %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Operationen, je Zeile ein JSON-Objekt: %1</translation>
    </message>
    <message>
        <source>the argument &quot;%1&quot; is missing</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>das Argument &quot;%1&quot; fehlt</translation>
    </message>
    <message>
        <source>Resolve merge conflicts to one side</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Merge-Konflikte zugunsten einer Seite auflösen</translation>
    </message>
    <message>
        <source>List the nodes whose names contain a text</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Die Knoten auflisten, deren Namen einen Text enthalten</translation>
    </message>
    <message>
        <source>Find the nearest node along a ray</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Den nächsten Knoten entlang eines Strahls finden</translation>
    </message>
    <message>
        <source>Undo the last step</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Den letzten Schritt rückgängig machen</translation>
    </message>
    <message>
        <source>Redo the last undone step</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Den zuletzt rückgängig gemachten Schritt wiederholen</translation>
    </message>
    <message>
        <source>Save the scene and its changed prefabs</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Die Szene und ihre geänderten Prefabs speichern</translation>
    </message>
    <message>
        <source>Write a glTF or a level</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Ein glTF oder ein Level schreiben</translation>
    </message>
    <message>
        <source>Set up the viewport of the window</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Den Viewport des Fensters einrichten</translation>
    </message>
    <message>
        <source>Save an image of the window</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Ein Bild des Fensters speichern</translation>
    </message>
    <message>
        <source>End the script</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Das Skript beenden</translation>
    </message>
    <message>
        <source>Add a node, written as in a scene file</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Einen Knoten hinzufügen, geschrieben wie in einer Szenendatei</translation>
    </message>
    <message>
        <source>Copy subtrees next to themselves</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Teilbäume neben sich selbst kopieren</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>Delete subtrees</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Teilbäume löschen</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Select nodes; the last is the active one</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Knoten auswählen; der letzte ist der aktive</translation>
    </message>
    <message>
        <source>Move nodes under a new parent at their centre</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Knoten unter einen neuen Elternknoten in ihrer Mitte verschieben</translation>
    </message>
    <message>
        <source>&amp;Group</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Gruppieren</translation>
    </message>
    <message>
        <source>Move nodes to the root, keeping their world transforms</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Knoten unter Beibehaltung ihrer Welttransformationen zur Wurzel verschieben</translation>
    </message>
    <message>
        <source>Detach &amp;from Parent</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Vom Elternknoten lösen</translation>
    </message>
    <message>
        <source>Move nodes under another parent</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Knoten unter einen anderen Elternknoten verschieben</translation>
    </message>
    <message>
        <source>Set a property, one axis of it, or a field of a struct</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Eine Eigenschaft, eine ihrer Achsen oder ein Feld einer Struktur setzen</translation>
    </message>
    <message>
        <source>Add a component, written as in a scene file</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Eine Komponente hinzufügen, geschrieben wie in einer Szenendatei</translation>
    </message>
    <message>
        <source>Remove the component with an id</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Die Komponente mit einer ID entfernen</translation>
    </message>
    <message>
        <source>Turn a subtree into a new prefab, and the node into its instance</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Einen Teilbaum in ein neues Prefab und den Knoten in dessen Instanz umwandeln</translation>
    </message>
    <message>
        <source>Write overrides into their prefab</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Überschreibungen in ihr Prefab schreiben</translation>
    </message>
    <message>
        <source>&amp;Apply Overrides</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Überschreibungen &amp;anwenden</translation>
    </message>
    <message>
        <source>Remove overrides</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Überschreibungen entfernen</translation>
    </message>
    <message>
        <source>&amp;Revert Overrides</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Überschreibungen z&amp;urücknehmen</translation>
    </message>
    <message>
        <source>Turn instances into ordinary nodes</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Instanzen in gewöhnliche Knoten umwandeln</translation>
    </message>
    <message>
        <source>&amp;Unpack One Level</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Eine Ebene entpacken</translation>
    </message>
    <message>
        <source>Unpack &amp;Completely</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Ganz entpacken</translation>
    </message>
    <message>
        <source>Replace nodes with instances of a prefab</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Knoten durch Instanzen eines Prefabs ersetzen</translation>
    </message>
    <message>
        <source>Move the orphans of a missing node to another node</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Die verwaisten Einträge eines fehlenden Knotens einem anderen zuordnen</translation>
    </message>
    <message>
        <source>Delete overrides, references and values that have no effect</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Wirkungslose Überschreibungen, Verweise und Werte löschen</translation>
    </message>
    <message>
        <source>&amp;Discard Orphans</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Verwaiste Einträge &amp;verwerfen</translation>
    </message>
    <message>
        <source>Align the bounds of nodes with those of the last one</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Die Begrenzungen von Knoten an denen des letzten ausrichten</translation>
    </message>
    <message>
        <source>Space nodes evenly between the outermost two</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Knoten gleichmäßig zwischen den beiden äußersten verteilen</translation>
    </message>
    <message>
        <source>Align Min %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Min. %1 ausrichten</translation>
    </message>
    <message>
        <source>Align Centre %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Mitte %1 ausrichten</translation>
    </message>
    <message>
        <source>Align Max %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Max. %1 ausrichten</translation>
    </message>
    <message>
        <source>Distribute Along %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Entlang %1 verteilen</translation>
    </message>
    <message>
        <source>Row</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Reihe</translation>
    </message>
    <message>
        <source>Grid</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Ring</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Copy nodes in a row, a grid or a ring</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Knoten in einer Reihe, einem Raster oder einem Ring kopieren</translation>
    </message>
    <message>
        <source>Count</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Counts</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Anzahlen</translation>
    </message>
    <message>
        <source>Offset</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>Make an Arra&amp;y…</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Verviel&amp;fältigen…</translation>
    </message>
    <message>
        <source>Lower each subtree until it touches a surface</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Jeden Teilbaum absenken, bis er eine Oberfläche berührt</translation>
    </message>
    <message>
        <source>&amp;Drop to the Floor</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Auf den &amp;Boden setzen</translation>
    </message>
    <message>
        <source>Translate nodes in world space</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Knoten im Weltraum verschieben</translation>
    </message>
    <message>
        <source>Rotate nodes to face a point or a node</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Knoten auf einen Punkt oder einen Knoten ausrichten</translation>
    </message>
    <message>
        <source>Ai&amp;m at the Active Node</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Auf den aktiven Knoten &amp;zielen</translation>
    </message>
    <message>
        <source>C&amp;amera</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Kamera</translation>
    </message>
    <message>
        <source>C&amp;ollider</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Collider</translation>
    </message>
    <message>
        <source>Fit each node&apos;s collider to what its subtree draws</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Den Collider jedes Knotens an das anpassen, was sein Teilbaum zeichnet</translation>
    </message>
    <message>
        <source>&amp;Fit a Collider</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Collider einpassen</translation>
    </message>
    <message>
        <source>E&amp;nvironment</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Umgebung</translation>
    </message>
    <message>
        <source>HUD</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>HUD</translation>
    </message>
    <message>
        <source>Rec&amp;tangle, for 2D</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Rechteck, für 2D</translation>
    </message>
    <message>
        <source>&amp;Billboard</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Billboard</translation>
    </message>
    <message>
        <source>Canvas on the &amp;Screen</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Leinwand auf dem &amp;Bildschirm</translation>
    </message>
    <message>
        <source>Canvas in the &amp;World</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Leinwand in der &amp;Welt</translation>
    </message>
    <message>
        <source>S&amp;prite</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>S&amp;prite</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Text</translation>
    </message>
    <message>
        <source>S&amp;hape</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Form</translation>
    </message>
    <message>
        <source>must be greater than 0, got %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>muss größer als 0 sein, ist aber %1</translation>
    </message>
    <message>
        <source>Scatter copies of a node over surfaces, or fill its instanced mesh</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Kopien eines Knotens über Oberflächen streuen oder sein instanziiertes Mesh füllen</translation>
    </message>
    <message>
        <source>&amp;Instanced Mesh</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Instanziertes Mesh</translation>
    </message>
    <message>
        <source>The brush&apos;s radius, in metres</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Der Pinselradius in Metern</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>The minimum distance between two, in metres</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Der Mindestabstand zwischen zweien, in Metern</translation>
    </message>
    <message>
        <source>Random Yaw</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Zufällige Drehung</translation>
    </message>
    <message>
        <source>The range of the random yaw, in degrees</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Der Bereich der zufälligen Drehung um die Hochachse, in Grad</translation>
    </message>
    <message>
        <source>Scale Range</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Skalierungsbereich</translation>
    </message>
    <message>
        <source>The minimum random scale</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Die kleinste zufällige Skalierung</translation>
    </message>
    <message>
        <source>to</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>bis</translation>
    </message>
    <message>
        <source>The maximum random scale</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Die größte zufällige Skalierung</translation>
    </message>
    <message>
        <source>Seed</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>The same seed and strokes give the same result</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Gleicher Startwert und gleiche Striche ergeben dasselbe</translation>
    </message>
    <message>
        <source>Scatter &amp;Brush</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Streu&amp;pinsel</translation>
    </message>
    <message>
        <source>&amp;Sun</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Sonne</translation>
    </message>
    <message>
        <source>&amp;Point Light</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Punktlicht</translation>
    </message>
    <message>
        <source>Spot &amp;Light</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Spot&amp;licht</translation>
    </message>
    <message>
        <source>The grid&apos;s step, in metres</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Die Rasterweite in Metern</translation>
    </message>
    <message>
        <source>Angle</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>The step for rotating, in degrees</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Der Drehschritt in Grad</translation>
    </message>
    <message>
        <source>The step for scaling</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Der Skalierungsschritt</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Auswählen</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Verschieben</translation>
    </message>
    <message>
        <source>&amp;Rotate</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Drehen</translation>
    </message>
    <message>
        <source>S&amp;cale</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Skalieren</translation>
    </message>
    <message>
        <source>Edit C&amp;olliders and Helper Shapes</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Collider und Hilfsformen bearbeiten</translation>
    </message>
    <message>
        <source>R&amp;uler</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Lineal</translation>
    </message>
    <message>
        <source>there is no built-in asset &quot;%1&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>es gibt kein eingebautes Asset &quot;%1&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names both a built-in component type and one of the project&apos;s</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&quot;%1&quot; bezeichnet sowohl einen eingebauten Komponententyp als auch einen des Projekts</translation>
    </message>
    <message>
        <source>rename the project&apos;s type, or remove the built-in components</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>benennen Sie den Typ des Projekts um oder entfernen Sie die eingebauten Komponenten</translation>
    </message>
    <message>
        <source>types are nested deeper than the limit of %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Typen sind tiefer verschachtelt als die Grenze von %1</translation>
    </message>
    <message>
        <source>the name of a struct&apos;s field cannot be empty, contain a dot, or start with @ or $</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>der Name eines Strukturfelds darf nicht leer sein, keinen Punkt enthalten und nicht mit @ oder $ beginnen</translation>
    </message>
    <message>
        <source>the project&apos;s type &quot;%1&quot; shadows the built-in one</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>der Projekttyp &quot;%1&quot; verdeckt den eingebauten</translation>
    </message>
    <message>
        <source>expected an object of material names and paths</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>ein Objekt aus Materialnamen und Pfaden wurde erwartet</translation>
    </message>
    <message>
        <source>Change the import settings of a model</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Die Importeinstellungen eines Modells ändern</translation>
    </message>
    <message>
        <source>Notes</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Import Info</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Importinformationen</translation>
    </message>
    <message>
        <source>Model</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Copyright</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Urheberrecht</translation>
    </message>
    <message>
        <source>Alpha mode</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Alphamodus</translation>
    </message>
    <message>
        <source>Auto</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Opaque</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Undurchsichtig</translation>
    </message>
    <message>
        <source>Alpha clip</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Alpha-Clip</translation>
    </message>
    <message>
        <source>Alpha blend</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Alpha-Blend</translation>
    </message>
    <message>
        <source>Alpha cutoff</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Alpha-Schwelle</translation>
    </message>
    <message>
        <source>Filter</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Nächster Nachbar</translation>
    </message>
    <message>
        <source>the data is not valid base64</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>die Daten sind kein gültiges Base64</translation>
    </message>
    <message>
        <source>the animation of &quot;%1&quot; is left out</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>die Animation von „%1“ wird ausgelassen</translation>
    </message>
    <message>
        <source>area and volume lights become point lights</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Flächen- und Volumenlichter werden zu Punktlichtern</translation>
    </message>
    <message>
        <source>all the levels of detail of a LOD group are shown; hide those that are not needed</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>alle Detailstufen einer LOD-Gruppe werden angezeigt; blenden Sie die nicht benötigten aus</translation>
    </message>
    <message>
        <source>a compressed array is damaged</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>ein komprimiertes Array ist beschädigt</translation>
    </message>
    <message>
        <source>the polygons of &quot;%1&quot; do not match its materials</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>die Polygone von „%1“ passen nicht zu seinen Materialien</translation>
    </message>
    <message>
        <source>curves and free-form surfaces are left out; convert them to meshes</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Kurven und Freiformflächen werden ausgelassen; wandeln Sie sie in Meshes um</translation>
    </message>
    <message>
        <source>dual quaternion skinning becomes linear skinning</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Dual-Quaternion-Skinning wird zu linearem Skinning</translation>
    </message>
    <message>
        <source>constraints are left out; bake them into the animation</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Constraints werden ausgelassen; backen Sie sie in die Animation</translation>
    </message>
    <message>
        <source>the animation &quot;%1&quot; is longer than the limit of %2 frames</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>die Animation „%1“ ist länger als die Grenze von %2 Frames</translation>
    </message>
    <message>
        <source>the children of &quot;%1&quot; are damaged</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>die Kinder von „%1“ sind beschädigt</translation>
    </message>
    <message>
        <source>the file needs glTF %1, and Diorama reads glTF 2.0</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>die Datei benötigt glTF %1, und Diorama liest glTF 2.0</translation>
    </message>
    <message>
        <source>the instance attribute %1 is left out</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>das Instanzattribut %1 wird ausgelassen</translation>
    </message>
    <message>
        <source>the image data is damaged and cannot be decoded</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>die Bilddaten sind beschädigt und lassen sich nicht dekodieren</translation>
    </message>
    <message>
        <source>is not a PNG, JPEG, WebP, TGA or BMP image</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>ist kein PNG-, JPEG-, WebP-, TGA- oder BMP-Bild</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Aufwärtsachse</translation>
    </message>
    <message>
        <source>As authored</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Wie erstellt</translation>
    </message>
    <message>
        <source>Z</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Z</translation>
    </message>
    <message>
        <source>X</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>X</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Drehpunkt</translation>
    </message>
    <message>
        <source>Bottom centre</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Unten mittig</translation>
    </message>
    <message>
        <source>None</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>the import settings replace the material &quot;%1&quot;, which the model does not have</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>die Importeinstellungen ersetzen das Material „%1“, das das Modell nicht hat</translation>
    </message>
    <message>
        <source>the import setting &quot;%1&quot; is unknown</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>die Importeinstellung „%1“ ist unbekannt</translation>
    </message>
    <message>
        <source>the index %1 is out of range</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>der Index %1 liegt außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>has no vertices</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>hat keine Vertices</translation>
    </message>
    <message>
        <source>no material library defines &quot;%1&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>keine Materialbibliothek definiert „%1“</translation>
    </message>
    <message>
        <source>this is not UTF-8 text; save the file as UTF-8</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>das ist kein UTF-8-Text; speichern Sie die Datei als UTF-8</translation>
    </message>
    <message>
        <source>the map &quot;%1&quot; of the material &quot;%2&quot; is left out; glTF has nothing like it</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>die Map „%1“ des Materials „%2“ wird ausgelassen; glTF hat nichts Vergleichbares</translation>
    </message>
    <message>
        <source>the bump map of the material &quot;%1&quot; is left out, as it has a normal map</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>die Bump-Map des Materials „%1“ wird ausgelassen, da es eine Normal-Map hat</translation>
    </message>
    <message>
        <source>%1 shares an image with %2 in glTF, and so its UV set and transform</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 teilt in glTF ein Bild mit %2 und damit dessen UV-Set und Transformation</translation>
    </message>
    <message>
        <source>%1 cannot be converted for glTF; save it as PNG</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>%1 lässt sich nicht für glTF umwandeln; speichern Sie es als PNG</translation>
    </message>
    <message>
        <source>is a Git LFS pointer, not the file itself; run &quot;git lfs pull&quot;</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>ist ein Git-LFS-Zeiger, nicht die Datei selbst; führen Sie „git lfs pull“ aus</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no polygons, so its vertices and edges are left out</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>„%1“ hat keine Polygone, daher werden seine Vertices und Kanten ausgelassen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is its own ancestor, or is deeper than the limit of %2 levels</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>„%1“ ist sein eigener Vorfahr oder liegt tiefer als die Grenze von %2 Ebenen</translation>
    </message>
    <message>
        <source>Ambient occlusion</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Umgebungsverdeckung</translation>
    </message>
    <message>
        <source>Cast shadows</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Schatten werfen</translation>
    </message>
</context>
<context>
    <name>diorama::TypesPage</name>
    <message>
        <source>Component types</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Komponententypen</translation>
    </message>
    <message>
        <source>Add a &amp;Type</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Neuer &amp;Typ</translation>
    </message>
    <message>
        <source>Remove this type. Scenes keep their values</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Diesen Typ entfernen. Szenen behalten ihre Werte</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>Toolt&amp;ip</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>H&amp;inweis</translation>
    </message>
    <message>
        <source>Colour</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Icon</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>No icon</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Kein Symbol</translation>
    </message>
    <message>
        <source>Helper shape</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Hilfsform</translation>
    </message>
    <message>
        <source>No helper shape</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Keine Hilfsform</translation>
    </message>
    <message>
        <source>Box</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Quader</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Path</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Farbe wählen</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Fields</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Field</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Type</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Default</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Choices</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Tooltip</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Add a &amp;Field</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Neues &amp;Feld</translation>
    </message>
    <message>
        <source>Number</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Text</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Text</translation>
    </message>
    <message>
        <source>2D vector</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>2D-Vektor</translation>
    </message>
    <message>
        <source>3D vector</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>3D-Vektor</translation>
    </message>
    <message>
        <source>Node</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>File</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Datei</translation>
    </message>
    <message>
        <source>List: %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Liste: %1</translation>
    </message>
    <message>
        <source>Remove this field. Scenes keep their values</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Dieses Feld entfernen. Szenen behalten ihre Werte</translation>
    </message>
    <message>
        <source>Bolt</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>Camera</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Door</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Eye</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Auge</translation>
    </message>
    <message>
        <source>Flag</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Flagge</translation>
    </message>
    <message>
        <source>Heart</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Herz</translation>
    </message>
    <message>
        <source>Door key</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Light</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Padlock</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Schloss</translation>
    </message>
    <message>
        <source>Person</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Person</translation>
    </message>
    <message>
        <source>Sound</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Klang</translation>
    </message>
    <message>
        <source>Star</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Stern</translation>
    </message>
    <message>
        <source>Target</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Min</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Min</translation>
    </message>
    <message>
        <source>Max</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Max</translation>
    </message>
    <message>
        <source>Bool</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Bool</translation>
    </message>
    <message>
        <source>Integer</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Ganzzahl</translation>
    </message>
    <message>
        <source>Enum</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Enum</translation>
    </message>
</context>
<context>
    <name>diorama::Viewport</name>
    <message>
        <source>Viewport</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>2D view of %1, at %L2%</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>2D-Ansicht von %1, bei %L2 %</translation>
    </message>
    <message>
        <source>Looking through %1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Blick durch %1</translation>
    </message>
    <message>
        <source>Isolated</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Isoliert</translation>
    </message>
    <message>
        <source>Nodes: %L1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Knoten: %L1</translation>
    </message>
    <message>
        <source>Selected: %L1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Ausgewählt: %L1</translation>
    </message>
    <message>
        <source>Meshes: %L1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Meshes: %L1</translation>
    </message>
    <message>
        <source>Triangles: %L1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Dreiecke: %L1</translation>
    </message>
    <message>
        <source>Draw calls: %L1</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Zeichenaufrufe: %L1</translation>
    </message>
    <message>
        <source>Frame: %L1 ms</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Bild: %L1 ms</translation>
    </message>
    <message>
        <source>Preview sun</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Vorschausonne</translation>
    </message>
</context>
<context>
    <name>diorama::ViewportInput</name>
    <message>
        <source>Click a node, here or in the outliner · Ctrl: the part of a prefab · Esc: cancel</source>
        <translatorcomment>Model-translated</translatorcomment>
        <translation>Knoten anklicken, hier oder in der Gliederung · Strg: den Teil eines Prefabs · Esc: abbrechen</translation>
    </message>
</context>
</TS>
