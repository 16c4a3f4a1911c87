# Prints each node of res://level.glb, which the editor has imported, as engines.py expects.
extends SceneTree


func _init() -> void:
	var scene: Node = load("res://level.glb").instance()
	preload("res://diorama_level.gd").attach_components(scene, "res://level.glb")
	_print_nodes(scene, Transform())
	scene.free()
	quit()


func _print_nodes(node: Spatial, parent_world: Transform) -> void:
	var world := parent_world * node.transform
	if node.has_meta("diorama"):
		var entry: Dictionary = node.get_meta("diorama")
		entry.name = node.name
		entry.world = []
		for column in [world.basis.x, world.basis.y, world.basis.z, world.origin]:
			entry.world += [column.x, column.y, column.z, 1 if entry.world.size() == 12 else 0]
		print("NODE ", to_json(entry))
	for child in node.get_children():
		if child is Spatial:
			_print_nodes(child, world)
