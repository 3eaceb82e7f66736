"""The garden picker's New garden."""

from game.storage.folders import gardens_folder


def test_it_goes_on_working_when_the_tileset_has_been_edited(rig, mouse, home):
    for key in ("play-croquet", "garden", "new", "save", "gardens"):
        mouse.press(key)
    tileset = gardens_folder(home) / "croquet-clover.tsx"
    tileset.write_bytes(edited := tileset.read_bytes().replace(b"shrub", b"flowerbed"))
    for key in ("new", "save", "gardens", str(tileset.with_name("my-garden-2.tmx")), "start"):
        mouse.press(key)
    assert (rig.match.header.garden["title"], tileset.read_bytes()) == ("My garden", edited)
