"""A man's head in profile, facing right, as it is cut for a coin."""

import cmath
from math import radians
from typing import Literal, NamedTuple

from annales.atlas.annals.engraving import Metal, beads, boss, curve, line, ridge, shade
from annales.engine.dice import Dice

Headgear = Literal["", "laurel", "diadem"]
LIKENESS = 0.65  # the share of each feature that runs in the family
_SKULL = 96 + 82j


class Face(NamedTuple):
    """Each feature runs from about -1 to 1."""

    nose: float
    hook: float
    brow: float
    chin: float
    jaw: float
    flesh: float
    skull: float
    curls: float
    balding: float
    beard: float

    @classmethod
    def of(cls, family: str, man: str) -> "Face":
        kin, own = Dice(family), Dice(man)
        mixed = (LIKENESS * kin.random() + (1 - LIKENESS) * own.random() for _ in cls._fields)
        return cls(*(2.6 * (share - 0.5) for share in mixed))


def head(face: Face, age: int, metal: Metal, headgear: Headgear, dice: Dice) -> str:
    old = min(1, max(0, (age - 30) / 45))
    parts = [boss(_outline(face, old), metal, 3.5), _modelling(face, old, metal), _eye(face, metal)]
    parts += [_lines(face, old, metal), _hair(face, old, metal, dice)]
    if face.beard > 0.6 and age >= 28:
        parts.append(_beard(face, old, metal, dice))
    parts.append(_ear(metal))
    if headgear:
        parts.append(_laurel(metal) if headgear == "laurel" else _diadem(metal))
    return "".join(parts)


def _outline(face: Face, old: float) -> str:
    nose = 4 * face.nose + 2j * (face.hook + face.nose + old)
    chin = 5 * face.chin + 3j * face.jaw
    jowl, back, lip = max(-1, 4 * face.flesh + 7 * old), 4 * face.skull, 2 * old
    points = [
        98 + 36j, 123 + 42j - 3 * face.brow, 132 + 60j - 2 * face.brow, 139 + 77j + 2 * face.brow,
        133 + 82j + face.hook, 141 + 90j + 4.5 * face.hook + 2 * face.nose, 148 + 103j + nose,
        143 + 107j + nose * 0.6, 136 + 107j, 138 + 112j, 143 + 116j - lip, 134 + 119j, 134 + 119j,
        142 + 121j - lip, 133 + 126j + chin.real / 2, 140 + 134j + chin, 135 + 144j + chin,
        121 + 142j + jowl * 1j + 2j * face.jaw, 109 + 144j + jowl * (1 + 0.8j),
        111 + 160j + jowl / 2, 118 + 173j, 118 + 173j, 100 + 171j, 86 + 160j, 66 + 160j, 66 + 160j,
        76 + 140j - 3 * face.flesh, 76 + 120j - 3 * face.flesh, 58 + 102j - back, 54 + 72j - back,
        70 + 43j - back / 2,
    ]  # fmt: skip
    return curve(points, closed=True)


def _modelling(face: Face, old: float, metal: Metal) -> str:
    drop = 3j * (face.jaw + old)
    jaw = curve([97 + 112j, 99 + 134j + drop, 120 + 139j + drop])
    hollow = curve([110 + 106j, 114 + 116j, 119 + 120j])
    lights = (
        (curve([100 + 48j, 120 + 52j, 125 + 67j]), 15),
        (curve([111 + 97j, 118 + 102j, 125 + 100j]), 15),
        (curve([86 + 122j, 88 + 140j, 100 + 159j]), 14),
        (curve([127 + 134j + drop, 130 + 135j + drop, 131 + 133j + 4 * face.chin + drop]), 8),
    )
    return "".join(
        [
            *(shade(path, metal.light, width, 0.9) for path, width in lights),
            shade(jaw, metal.dark, 8, 0.45),
            shade(hollow, metal.dark, 13, max(0.05, 0.1 + 0.15 * old - 0.15 * face.flesh)),
            shade(curve([119 + 85j, 126 + 81j, 130 + 85j]), metal.dark, 11, 0.45),
        ]
    )


def _eye(face: Face, metal: Metal) -> str:
    brow = curve([115 + 80j, 124 + 74j + 1j * face.brow, 135 + 78j + 2j * face.brow])
    eye = f'<path d="M117 87Q124 81 130 84L129 89Q123 90 117 87" fill="{metal.light}"/>'
    lid = line("M116 87Q124 80 131 84M127 85v2", metal.dark, 2.2)
    return ridge(brow, metal, 1.8) + eye + lid


def _lines(face: Face, old: float, metal: Metal) -> str:
    droop = 2j * face.nose
    nostril = curve([136 + 99j + droop, 130 + 105j + droop, 141 + 105j + droop])
    mouth = curve([136 + 119j, 130 + 118j, 126 + 120j + 3j * old])
    wrinkles = (  # in the order in which they come
        "M131 103Q123 110 121 120",
        "M116 67Q123 63 130 66",
        "M114 88l-5 -1M115 91l-4 3M119 93Q124 96 128 93",
        "M114 61Q121 57 127 59M88 140Q96 148 106 149",
        "M114 112Q112 126 119 134M86 149Q95 156 106 157",
    )
    worn = "".join(wrinkles[: round(old * len(wrinkles))])
    return line(nostril + mouth, metal.dark, 1.8) + (worn and line(worn, metal.dark, 1.3, 0.6))


def _lock(root: complex, way: complex, curl: float) -> str:
    if curl > 0.4:
        return curve([root + way * turn for turn in (0.3j, 0.55 + 0.3j, 0.4 - 0.5j, -0.2 - 0.3j)])
    return curve([root - way / 2, root + way * (0.3 + 0.2 * curl) * 1j, root + way / 2])


def _hair(face: Face, old: float, metal: Metal, dice: Dice) -> str:
    """Rows of locks round the ear. Baldness takes them from the brow backwards."""
    bare = max(0, old * (45 + 75 * face.balding))  # in degrees
    locks = []
    for radius, first, last in ((11, 150, 300), (19, 120, 325), (27, 112, 318), (35, 112, 318),
                                (42, 150, 314)):  # fmt: skip
        last -= round(bare * (radius > 20) * radius / 42)
        for angle in range(last, first, -round(430 / radius)):
            out = cmath.rect(1, radians(angle + 6 * dice.random()))
            root = _SKULL + out * (radius + 2 * dice.random())
            root -= 3 * face.skull * max(0, -out.real) * radius / 42
            fall = cmath.phase(root - (66 + 56j)) + 0.6 * dice.random()  # away from the crown
            locks.append(_lock(root, cmath.rect(11, fall), face.curls))
    locks += [_lock(root, 10j, face.curls) for root in (106 + 80j, 106 + 89j, 99 + 78j)]
    return _tresses("".join(locks), metal)


def _beard(face: Face, old: float, metal: Metal, dice: Dice) -> str:
    chin = 4 * face.chin + 3j * (face.jaw + old)
    roots = [105 + 100j, 105 + 110j, 104 + 120j, 111 + 115j, 111 + 125j, 107 + 131j, 118 + 125j]
    roots += [root + chin for root in (114 + 135j, 120 + 135j, 127 + 134j, 134 + 135j, 121 + 143j)]
    roots += [root + chin for root in (128 + 143j, 134 + 142j)]
    locks = (_lock(root, cmath.rect(9, 1 + dice.random() / 2), face.curls) for root in roots)
    return _tresses("".join(locks), metal) + ridge("M137 112Q128 112 124 121", metal, 2.4)


def _tresses(locks: str, metal: Metal) -> str:
    return line(locks, metal.field, 9) + ridge(locks, metal, 2.2)


def _ear(metal: Metal) -> str:
    ear = curve([101 + 87j, 90 + 84j, 88 + 98j, 96 + 110j, 102 + 105j], closed=True)
    return boss(ear, metal, 2) + line("M98 92Q92 89 93 96Q95 102 98 100", metal.dark, 1.8, 0.8)


def _ties(metal: Metal) -> str:
    return ridge("M62 106Q48 108 52 120T46 138M62 106Q57 118 62 126T57 143", metal, 2.4)


def _laurel(metal: Metal) -> str:
    leaves = []
    for n in range(6):
        stem = 62 + 104j + n * (8.6 - 11j) + (n - 2.5) ** 2 * (0.4 + 0.3j) - (2.5 + 2j)
        for spread in (-1.4, -0.35):
            way = cmath.rect(18, spread)
            outline = [stem + way * k for k in (0, 0, 0.45 + 0.3j, 1, 1, 0.45 - 0.3j)]
            leaves.append(curve(outline, closed=True))
    return _ties(metal) + boss("".join(leaves), metal, 2.5, metal.light)


def _diadem(metal: Metal) -> str:
    band = "M61 104Q84 68 120 47"
    pearls = beads(
        (1 - t) ** 2 * (61 + 104j) + 2 * t * (1 - t) * (84 + 68j) + t**2 * (120 + 47j)
        for t in (n / 9 for n in range(10))
    )
    return _ties(metal) + ridge(band, metal, 9) + line(pearls, metal.dark, 3.5, 0.7)
