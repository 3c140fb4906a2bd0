"""The numbers that the home page quotes."""

from firstlogit import movies

profit, good = movies.g_rated()
