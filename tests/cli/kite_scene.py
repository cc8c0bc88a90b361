"""Saves a bike with a turned and stretched pod, three hidden objects, a modifier, and a script that runs on load."""

import os

import bpy

scene = bpy.context.scene
cube = bpy.data.objects["Cube"]


def make(name: str, parent: object, location: tuple, data: object = None, **tags: object) -> object:
    item = bpy.data.objects.new(name, data)
    scene.collection.objects.link(item)
    item.parent, item.location = parent, location
    for key, value in tags.items():
        item[key] = value
    return item


root = make("bike_root", None, (0, 0, 0), kind="bike")
cube.parent, cube.scale = root, (0.3, 1.2, 0.2)
cube.modifiers.new("Twice", "ARRAY").relative_offset_displace = (0, 0, 0)
cube.data.materials[0].name = "paint"
pod = make("pod", root, (-0.2, 1.0, 0))
pod.rotation_euler, pod.scale = (0.3, 0.2, 0.5), (0.5, 2, 1)
make("socket_fx_thruster_l", pod, (0, 0.1, 0), kind="socket", slot="fx_thruster_l")
for slot, at in {"seat": (0, 0.1, 0.2), "nose_cam": (0, -1.3, 0.1), "fx_thruster_r": (0.2, 1.3, 0),
                 "fx_exhaust": (0, 1.4, 0), "spare": (0, 0, 0)}.items():
    make("socket_" + slot, root, at, kind="socket", slot=slot)
box = make("collider_body", root, (0, 0, 0), kind="collider", shape="box", half_extents=[0.3, 0.2, 1.2])
box.scale = (0.3, 1.2, 0.2)

make("wip_eye", root, (0, 0, 0), cube.data).hide_set(True)
make("wip_disabled", root, (0, 0, 0), cube.data).hide_viewport = True
make("wip_seat", root, (0, 0, 0), kind="socket", slot="seat").hide_set(True)

on_load = bpy.data.texts.new("on_load.py")
on_load.write(f"open({os.path.abspath('script-ran')!r}, 'w').close()")
on_load.use_module = True
os.makedirs("mod/bikes-src")
bpy.ops.wm.save_as_mainfile(filepath=os.path.abspath("mod/bikes-src/kite.blend"))
