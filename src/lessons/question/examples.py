"""Chapter 1: the films, and a first rule."""

# %% load
import pandas as pd
from firstlogit import movies

films = pd.read_csv(movies.CSV)
print(len(films), "films")
print(films[["title", "budget", "gross", "score"]].dropna().tail(3))

# %% narrow
rated_g = films[films["mpaa"] == "G"].copy()
rated_g["profit"] = rated_g["gross"] - rated_g["budget"]

reviewed = rated_g.dropna(subset="score").copy()
reviewed["good"] = (reviewed["score"] > 75).astype(int)

table = reviewed.sort_values("profit")[["title", "profit", "score", "good"]]
print(table.to_string(max_rows=8, index=False, float_format="{:,.0f}".format))

# %% arrays
import numpy as np
from firstlogit.movies import g_rated

profit, good = g_rated()
print(len(good), "films,", np.sum(good), "good")

# %% cutoffs
for cutoff in [0, 50e6, 150e6, 300e6, 900e6]:
    guess = profit > cutoff
    right = np.sum(guess == good)
    print(f"cutoff ${cutoff / 1e6:3.0f}M: {right} right")

# %%
best_right = max(np.sum((profit > cutoff) == good) for cutoff in profit)
film = reviewed.set_index("title")
