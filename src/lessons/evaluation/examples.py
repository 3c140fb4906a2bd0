"""Chapter 11: judging a model on films that it has not seen."""

# %% split
import numpy as np
import firstlogit
from firstlogit import movies

profit, imdb, good = movies.all_rated()
X = np.column_stack([profit, imdb])

order = np.random.default_rng(0).permutation(len(good))
train, test = order[:1500], order[1500:]

model = firstlogit.fit(X[train], good[train])
y, p = good[test], model.probability(X[test])
print(len(train), "films to fit,", len(test), "held out")

# %% loss
loss = -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))
baseline = firstlogit.log_loss(y, np.full(len(y), good[train].mean()))
print(f"model {loss:.3f}, baseline {baseline:.3f}")

# %% noise
noise = np.random.default_rng(1).normal(size=(len(good), 200))
padded = np.column_stack([X, noise])

for name, table in [("plain", X), ("with noise", padded)]:
    chances = firstlogit.fit(table[train], good[train]).probability(table)
    seen = firstlogit.log_loss(good[train], chances[train])
    unseen = firstlogit.log_loss(y, chances[test])
    print(f"{name:10}  seen {seen:.3f}, held out {unseen:.3f}")

# %% confusion
said_good = p >= 0.5
print(firstlogit.confusion_matrix(y, said_good))
print(f"accuracy  {firstlogit.accuracy(y, said_good):.0%}")
print(f"precision {firstlogit.precision(y, said_good):.0%}")
print(f"recall    {firstlogit.recall(y, said_good):.0%}")

# %% auc
gaps = p[y == 1].reshape(-1, 1) - p[y == 0]  # every good film against every other
print(f"pairs in the right order: {np.mean((gaps > 0) + (gaps == 0) / 2):.3f}")
print(f"area under the curve:     {firstlogit.auc(y, p):.3f}")

# %% calibration
promised, happened, counts = firstlogit.calibration_table(y, p, bins=5)
for i in range(5):
    print(f"{counts[i]:3} films: said {promised[i]:3.0%}, were {happened[i]:3.0%}")

# %% bend
squared = np.column_stack([X, imdb**2])
bent = firstlogit.fit(squared[train], good[train])
bent_loss = firstlogit.log_loss(y, bent.probability(squared[test]))

print(f"p-value {firstlogit.likelihood_ratio_test(model, bent).p_value:.0e}")
print(f"held-out loss: straight {loss:.3f}, bent {bent_loss:.3f}")

# %% rare
superb = movies.all_rated_column("score") >= 98
rare_p = firstlogit.fit(X[train], superb[train]).probability(X[test])
rare_y = superb[test]

print(f"always no: accuracy {1 - rare_y.mean():.1%}")
for threshold in [0.5, 0.05]:
    picked = rare_p >= threshold
    accuracy, found = firstlogit.accuracy(rare_y, picked), rare_y[picked].sum()
    print(f"at {threshold:.2f}:   accuracy {accuracy:.1%}", end=", ")
    print(f"finds {found} of {rare_y.sum()} in {picked.sum()} picks")

# %% shift
print(f"median profit, reviewed:   ${np.median(movies.g_rated()[0]) / 1e6:.0f}M")
print(f"median profit, unreviewed: ${np.median(movies.g_unreviewed()[1]) / 1e6:.0f}M")
