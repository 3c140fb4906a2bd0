"""Chapter 12: three classes, by softmax."""

from firstlogit.multiclass import softmax, softmax_log_likelihood

# %% setup
import numpy as np
from firstlogit import movies

profit, imdb, good = movies.all_rated()
score = movies.all_rated_column("score")

names = ["panned", "mixed", "good"]
verdict = (score >= 40).astype(int) + good  # 0, 1 or 2
print(dict(zip(names, np.bincount(verdict).tolist(), strict=True)))

# %% shift
print(softmax(np.array([0, 1, 2])).round(3))
print(softmax(np.array([1000, 1001, 1002])).round(3))

# %% climb
from firstlogit.newton import gradient

features = np.column_stack([profit, imdb])
scaled = (features - features.mean(axis=0)) / features.std(axis=0)
X = np.column_stack([np.ones(len(verdict)), scaled])
Y = np.eye(3)[verdict]  # a 1 in the column of the true class

B = np.zeros((3, 3))  # a column of coefficients for each class
for _ in range(1000):
    slopes = gradient(X, Y, softmax(X @ B))
    B[:, 1:] += 0.001 * slopes[:, 1:]  # the reference class stays at 0

print("level:", np.abs(slopes).max() < 1e-3)
print(f"log-likelihood {softmax_log_likelihood(X @ B, Y):.4f}")

# %% library
import firstlogit

model = firstlogit.fit_softmax(features, verdict)
print(f"log-likelihood {model.log_likelihood:.4f}")
for name, coefficients in zip(names[1:], model.coef, strict=True):
    ratio = np.exp(coefficients[1])
    print(f"{name} against panned: odds x{ratio:.1f} per IMDB point")
