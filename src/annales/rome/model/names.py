"""Names for new Senators."""

FORENAMES = (
    "Appius", "Aulus", "Decimus", "Gaius", "Gnaeus", "Lucius", "Manius", "Marcus", "Numerius",
    "Publius", "Quintus", "Servius", "Sextus", "Spurius", "Tiberius", "Titus",
)  # fmt: skip

FAMILIES = (
    "Agricola", "Agrippa", "Albinus", "Aquila", "Atticus", "Balbus", "Bassus", "Bibulus",
    "Blaesus", "Brutus", "Caecina", "Caepio", "Calvinus", "Camillus", "Capito", "Carbo", "Casca",
    "Cato", "Catulus", "Celer", "Celsus", "Cethegus", "Cinna", "Corbulo", "Corvus", "Cotta",
    "Crassus", "Crispus", "Curio", "Cursor", "Dentatus", "Dolabella", "Drusus", "Falco", "Festus",
    "Flaccus", "Florus", "Fronto", "Fuscus", "Galba", "Geta", "Glabrio", "Gracchus", "Labeo",
    "Laenas", "Lentulus", "Lepidus", "Libo", "Longinus", "Lupus", "Macer", "Marcellus", "Maximus",
    "Merula", "Messalla", "Metellus", "Murena", "Naso", "Nerva", "Niger", "Paetus", "Pansa",
    "Paullus", "Pictor", "Piso", "Plancus", "Pollio", "Priscus", "Pulcher", "Regulus", "Rufus",
    "Sabinus", "Scaevola", "Scaurus", "Scipio", "Severus", "Silanus", "Strabo", "Taurus",
    "Torquatus", "Tubero", "Varro", "Varus", "Verus",
)  # fmt: skip
