"""How each people names its kings: any beginning with any ending."""

from typing import NamedTuple


class Tongue(NamedTuple):
    peoples: str  # how their names begin
    title: str
    beginnings: str
    endings: str

    def names(self) -> list[str]:
        starts, ends = self.beginnings.split(), self.endings.split()
        return [(start + end).replace("_", " ") for start in starts for end in ends]


# fmt: off
_TONGUES = (
    Tongue("carthag punic phoenic", "Suffete",
           "Hanni Hasdru Adher Mahar Azru Mattan Itho Abi Germi", "bal milk shama hilles yaton"),
    Tongue("celtiber iberi lusitan cantabr", "Chief",
           "Indi Isto Aude Tauta Rete Oris Bili Ede", "bilis latius genes stages scon becas"),
    Tongue("gaul celt brit galat belg pict scot helvet", "King",
           "Ambio Cingeto Dumno Catu Cuno Viro Orgeto Tasgo Epo Lugo",
           "rix gnatus maros vellaunus belinus valos"),
    Tongue("maced greek seleuc epir achae spart athen syracus pont", "King",
           "Anti Demo Niko Philo Kleo Aristo Theo Lysi Poly Andro",
           "machos krates menes kles doros stratos"),
    Tongue("egypt ptolem nubi kush", "Pharaoh",
           "Ptolemy_ Lagos_ Magas_ Philip_",
           "Soter Euergetes Philopator Epiphanes Eupator Nikator Keraunos"),
    Tongue("numid berber moor mauri garam liby", "King",
           "Masi Mici Gulu Hiem Masta Juga Tacfa Ia", "nissa psa ssa rtha nabal rinas bdas"),
    Tongue("illyr daci thraci getae phryg", "King",
           "Bure Dece Coti Rhoeme Pleu Bardy Oro Muca", "bista balus talces ratus poris zelmis"),
    Tongue("armen", "King", "Arta Tigra Vaha Sana Zaria Khosra", "vasdes nes xias truk shes dates"),
    Tongue("parth persi sassan sasan mede sarmat alan scyth", "Shah",
           "Mithra Arta Tiri Phra Vologa Baga Spenta Hormi", "dates banus zanes phernes vardes"),
    Tongue("jew judae hebrew", "Prince",
           "Simon_ Judah_ Eleazar_ Jonathan_ Menahem_", "ben_Yair ben_Ezra bar_Giora ben_Hanan"),
    Tongue("hun avar bulgar khazar magyar mongol cuman pechen", "Khan",
           "Ul Bal Kara Dengi Mun Ok Bay Targi", "din amber ton zich dzuk tar gan"),
    Tongue("slav serb croat rus", "Prince",
           "Rado Vladi Miro Dobro Sviato Bori Brani Zvoni", "slav mir gost polk voj mysl"),
    Tongue("saxon angle jute engl", "King",
           "Aethel Ead Cyne Os Beorn Wulf Sige Ceol", "ric wald red mund helm bert"),
    Tongue("arab abbas umay fatim sarac", "Caliph",
           "Umar_ Yazid_ Marwan_ Harun_ Khalid_ Jafar_ Hisham_",
           "al-Mansur al-Hadi al-Nasir al-Qahir al-Zafir"),
    Tongue("turk seljuk ottom", "Sultan",
           "Alp_ Kilij_ Tughril_ Orhan_ Kara_ Murad_", "Arslan Shah Timur Bugha Tegin Doghan"),
    Tongue("castil spani aragon", "King",
           "Sancho_ Alfonso_ Ramiro_ Fernando_ Garcia_",
           "the_Bold the_Wise the_Strong the_Fat the_Monk"),
    Tongue("german marcom aleman frank goth visig ostrog gepid vandal lombard burgund sue teuton",
           "King", "Ala Theode Gunde Sigi Hilde Athana Chlodo Ragna Geise Hermane Wali Frede",
           "ric mund mer bald gar wulf gis bert"),
)
_UNKNOWN = Tongue("", "King", "Ar Bel Dor Gar Kan Mor Tal Zar Ves", "ates odon imar axes ubal enes")
# fmt: on


def tongue_of(people: str) -> Tongue:
    """Known by any word of the people's name, so that "Eastern Goths" speak as Goths do."""
    words = people.lower().split()
    for tongue in _TONGUES:
        if any(word.startswith(tuple(tongue.peoples.split())) for word in words):
            return tongue
    return _UNKNOWN
