# Godot 3 drops a node's extras, so they are read from the file itself and matched by name.
static func attach_components(scene: Node, glb: String) -> void:
	var file := File.new()
	file.open(glb, File.READ)
	file.seek(12)
	var length := file.get_32()
	file.seek(20)
	for entry in parse_json(file.get_buffer(length).get_string_from_utf8()).nodes:
		var node := scene.find_node(entry.get("name", ""), true, false)
		if node and entry.has("extras"):
			node.set_meta("diorama", entry.extras.diorama)
