"""Chapter 2: probability, odds and log-odds."""

from firstlogit.curve import logistic, logit, odds

# %% numpy
import numpy as np

# %% some_odds
for p in [0.1, 0.5, 2 / 3, 0.9, 0.99999]:
    print(f"p = {p:.5f}   odds = {odds(p):,.2f}")

# %% teams
records = [(1, 16), (1, 8), (1, 4), (1, 1), (4, 1), (8, 1), (16, 1)]
for wins, losses in records:
    print(f"{wins:2} to {losses:<2}  odds = {wins / losses:7.4f}")

# %% log_teams
for wins, losses in records:
    print(f"{wins:2} to {losses:<2}  log-odds = {np.log(wins / losses):6.3f}")

# %% round_trip
for p in [0.01, 0.25, 0.5, 0.9]:
    z = logit(p)
    print(f"{p:.2f} -> {z:6.3f} -> {logistic(z):.2f}")
