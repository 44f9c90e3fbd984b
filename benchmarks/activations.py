"""Print Annals' region activations per CPU second, for whichever Annales this Python imports."""

from time import process_time

from annales.lab.rome.games import Batch
from annales.scenarios import standard_annals

if __name__ == "__main__":
    batch, start = Batch(standard_annals(), "steward", 1, 30, 2500), process_time()
    print(sum(record.activations for record in batch.play(jobs=1)) / (process_time() - start))
