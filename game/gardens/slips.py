"""Warnings of what a maker probably meant, but the map does not say."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from string import digits

from game.gardens.plan import CLASS_NAMES, GOAL_PEG, HOOP, PIECES, START_PEG, TERRAINS, Plan, Sighting
from game.gardens.text import key, shown
from game.i18n import _

THEME_NAMES = ("summer", "cottage", "spring", "lakeside", "formal", "dusk", "autumn", "seaside")

_MOST_OF_A_KIND = 5


def meaning_slips(plan: Plan, ignored: Sequence[Sighting], hidden: Iterable[Sighting]) -> Iterator[str]:
    """Those that may also be why a map is refused."""
    kinds = _painted_pieces(plan), _misspelt_objects(ignored), _misspelt_terrain(plan), _hidden_pieces(hidden)
    return chain.from_iterable(islice(slips, _MOST_OF_A_KIND) for slips in (*kinds, _open_shapes(ignored)))


def is_theme(name: str) -> bool:
    return name.lower() in ("", *THEME_NAMES)


def unknown_theme(plan: Plan) -> Iterator[str]:
    theme = shown(plan.properties.get("theme", ""))
    if not is_theme(theme):
        message = _("There is no theme “{theme}”, so the garden has the summer look. Choose one of these: {themes}.")
        yield message.format(theme=shown(theme, 30), themes=", ".join(THEME_NAMES))


def _painted_pieces(plan: Plan) -> Iterator[str]:
    """A piece stamped with the brush looks right in Tiled, but is no object."""
    message = _(
        "Layer “{layer}” has a piece painted as a tile on field {field}, where it does not count. "
        "Place it on an object layer with Insert Tile."
    )
    for layer in plan.tile_layers:
        if found := next(layer.find(lambda tile: tile.art.own and tile.kind in PIECES), None):
            yield message.format(layer=layer.name, field=plan.name_of(found[0]))


def _misspelt_objects(ignored: Iterable[Sighting]) -> Iterator[str]:
    message = _(
        "Object {id} on layer “{layer}” does not count, because “{word}” is not a class that the game knows. "
        "If you meant “{kind}”, give it that class."
    )
    for seen in ignored:
        # Other people's tilesets are full of “tree2” and “water3”, and names are free.
        kinds = (*PIECES, *TERRAINS) if seen.has_class else (HOOP, START_PEG, GOAL_PEG)
        if meant := _meant(key(seen.word), kinds, any_initial=seen.has_order):
            yield message.format(id=seen.id, layer=seen.layer, word=shown(seen.word, 30), kind=CLASS_NAMES[meant])


def _misspelt_terrain(plan: Plan) -> Iterator[str]:
    of_layer = _("Layer “{layer}” has the class “{word}”, which the game does not know. Did you mean “{kind}”?")
    of_tile = _(
        "The tile on field {field} of layer “{layer}” has the class “{word}”, which the game does not know. "
        "Did you mean “{kind}”?"
    )
    for layer in plan.tile_layers:
        if meant := _meant(layer.kind, TERRAINS):
            yield of_layer.format(layer=layer.name, word=shown(layer.kind, 30), kind=meant)
        doubtful = {tile: meant for tile in layer.tiles if (meant := _meant(tile.kind, TERRAINS))}
        mistaken = {tile: meant for tile, meant in doubtful.items() if meant != layer.terrain_of(tile)}
        if found := next(layer.find(mistaken.get), None):
            field, tile = plan.name_of(found[0]), found[1]
            yield of_tile.format(field=field, layer=layer.name, word=shown(tile.kind, 30), kind=mistaken[tile])


def _hidden_pieces(hidden: Iterable[Sighting]) -> Iterator[str]:
    message = _(
        "Layer “{layer}” is hidden, so its pieces do not count, such as the {kind} (object {id}). "
        "Show the layer, and any group that it is in, to play with them."
    )
    for seen in hidden:
        yield message.format(layer=seen.layer, kind=CLASS_NAMES[key(seen.word)], id=seen.id)


def _open_shapes(ignored: Iterable[Sighting]) -> Iterator[str]:
    message = _(
        "Object {id} on layer “{layer}” has the class “{kind}”, but encloses nothing. "
        "Draw terrain as a rectangle, an ellipse or a closed polygon."
    )
    for seen in ignored:
        if seen.has_class and not seen.has_tile and key(seen.word) in TERRAINS:
            yield message.format(id=seen.id, layer=seen.layer, kind=key(seen.word))


def _meant(word: str, kinds: Iterable[str], any_initial: bool = False) -> str | None:
    """The class that `word` nearly is. Another initial mostly makes another word: an edge is no misspelt hedge."""
    if word in CLASS_NAMES:
        return None
    stem = word.rstrip(digits + "#.")
    return next((kind for kind in kinds if (any_initial or stem[:1] == kind[0]) and _one_slip(stem, kind)), None)


def _one_slip(word: str, kind: str) -> bool:
    """Whether they differ by at most a letter too many, too few or wrong, or by two that have changed places."""
    at = next((at for at, (one, other) in enumerate(zip(word, kind, strict=False)) if one != other), None)
    if at is None:
        return abs(len(word) - len(kind)) <= 1
    word, kind = word[at:], kind[at:]
    return word[1:] in (kind, kind[1:]) or word == kind[1:] or word[1::-1] + word[2:] == kind
