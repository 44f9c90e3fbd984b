"""The names that officers are born with, and those that they earn."""

import re

FORENAMES = (
    "Appius", "Aulus", "Decimus", "Gaius", "Gnaeus", "Lucius", "Manius", "Marcus", "Numerius",
    "Publius", "Quintus", "Servius", "Sextus", "Spurius", "Tiberius", "Titus",
)  # fmt: skip

# Each family, with the clan to which it belongs.
GENS = {
    "Agricola": "Julius", "Agrippa": "Vipsanius", "Albinus": "Postumius", "Aquila": "Pontius",
    "Atticus": "Pomponius", "Balbus": "Atius", "Bassus": "Ventidius", "Bibulus": "Calpurnius",
    "Blaesus": "Sempronius", "Brutus": "Junius", "Caecina": "Licinius", "Caepio": "Servilius",
    "Calvinus": "Domitius", "Camillus": "Furius", "Capito": "Ateius", "Carbo": "Papirius",
    "Casca": "Servilius", "Cato": "Porcius", "Catulus": "Lutatius", "Celer": "Caecilius",
    "Celsus": "Marius", "Cethegus": "Cornelius", "Cinna": "Cornelius", "Corbulo": "Domitius",
    "Corvus": "Valerius", "Cotta": "Aurelius", "Crassus": "Licinius", "Crispus": "Sallustius",
    "Curio": "Scribonius", "Cursor": "Papirius", "Dentatus": "Curius", "Dolabella": "Cornelius",
    "Drusus": "Livius", "Falco": "Pompeius", "Festus": "Porcius", "Flaccus": "Fulvius",
    "Florus": "Aquillius", "Fronto": "Claudius", "Fuscus": "Pedanius", "Galba": "Sulpicius",
    "Geta": "Hosidius", "Glabrio": "Acilius", "Gracchus": "Sempronius", "Labeo": "Antistius",
    "Laenas": "Popillius", "Lentulus": "Cornelius", "Lepidus": "Aemilius", "Libo": "Scribonius",
    "Longinus": "Cassius", "Lupus": "Rutilius", "Macer": "Licinius", "Marcellus": "Claudius",
    "Maximus": "Fabius", "Merula": "Cornelius", "Messalla": "Valerius", "Metellus": "Caecilius",
    "Murena": "Licinius", "Naso": "Ovidius", "Nerva": "Cocceius", "Niger": "Pescennius",
    "Paetus": "Aelius", "Pansa": "Vibius", "Paullus": "Aemilius", "Pictor": "Fabius",
    "Piso": "Calpurnius", "Plancus": "Munatius", "Pollio": "Asinius", "Priscus": "Helvidius",
    "Pulcher": "Claudius", "Regulus": "Atilius", "Rufus": "Minucius", "Sabinus": "Flavius",
    "Scaevola": "Mucius", "Scaurus": "Aemilius", "Scipio": "Cornelius", "Severus": "Septimius",
    "Silanus": "Junius", "Strabo": "Pompeius", "Taurus": "Statilius", "Torquatus": "Manlius",
    "Tubero": "Aelius", "Varro": "Terentius", "Varus": "Quinctilius", "Verus": "Annius",
}  # fmt: skip
FAMILIES = tuple(GENS)

BRANCHES = (
    "Nasica", "Barbatus", "Calvus", "Pius", "Felix", "Frugi", "Nepos", "Nobilior", "Spinther",
    "Sura", "Dives", "Asina", "Buteo", "Gurges", "Lento", "Mancinus", "Pennus", "Philus", "Rullus",
    "Serranus", "Structus", "Vatia", "Vulso", "Tuditanus",
)  # fmt: skip

# The names earned over peoples for whom "-icus" on the stem would be wrong.
_HONOURS = {
    "Carthaginians": "Africanus", "Gauls": "Gallicus", "Macedonians": "Macedonicus",
    "Phrygians": "Asiaticus", "Seleucids": "Syriacus", "Egyptians": "Aegyptiacus",
    "Numidians": "Numidicus", "Celtiberians": "Hispanicus", "Illyrians": "Illyricus",
    "Celts": "Britannicus", "Greeks": "Achaicus", "Berbers": "Mauretanicus", "Jews": "Palaestinus",
    "Alemanni": "Alemannicus", "Franks": "Francicus", "Huns": "Hunnicus", "Slavs": "Sclavenicus",
    "Lombards": "Langobardicus", "Castilians": "Castellanus", "Turks": "Turcicus",
    "Germans": "Germanicus",
}  # fmt: skip

_STRIDE = 7  # shares no factor with the count of forenames, so a branch uses each of them once


def next_name(used: dict[str, int], family: str, first: int) -> tuple[str, str]:
    """A forename and branch that no man of the family has had. `used` keeps each family's place.

    `first` is the forename of a family's first man, by its index.
    """
    place = used.setdefault(family, first)
    used[family] += _STRIDE
    branch = place // (_STRIDE * len(FORENAMES))
    forename = FORENAMES[place % len(FORENAMES)]
    return forename, BRANCHES[(branch - 1 + len(family)) % len(BRANCHES)] if branch else ""


def honour_over(people: str) -> str:
    """The name that their conqueror earns: Gothicus over the Goths."""
    name = people.split(" (")[0].rpartition(" ")[2]
    return _HONOURS.get(name) or re.sub("(ians|s|ae|ii?)$", "", name)[:50] + "icus"
