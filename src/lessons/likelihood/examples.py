"""Chapter 4: scoring a curve by the chance that it gives to what happened."""

# %% two_films
from firstlogit import movies
from firstlogit.curve import logistic

profit, good = movies.g_rated()
titles = movies.g_rated_titles()

elmo = profit[titles.index("The Adventures of Elmo in Grouchland")]
muppets = profit[titles.index("Muppets From Space")]
print(f"Elmo {elmo:,.0f}   Muppets {muppets:,.0f}")


# %% nudge_m
def both_right(m: float, b: float) -> float:
    elmo_good = logistic(m * elmo + b)
    muppets_not_good = 1 - logistic(m * muppets + b)
    return float(elmo_good * muppets_not_good)


for m in [1e-6, 1e-7, 1e-8]:
    print(f"m = {m:.0e}, b = 1: {both_right(m, 1):6.2%}")

# %% nudge_b
for b in [0.25, 0.5, 0.75, 1.0]:
    print(f"m = 1e-07, b = {b:.2f}: {both_right(1e-7, b):.2%}")


# %% all_films
def likelihood(m: float, b: float) -> float:
    product = 1.0
    for x, y in zip(profit, good, strict=True):
        p = logistic(m * x + b)
        product *= p**y * (1 - p) ** (1 - y)
    return product


for m, b in [(1e-8, 1), (0, 0), (1e-8, -1)]:
    print(f"m = {m:.0e}, b = {b:5.2f}: {likelihood(m, b):.2e}")
