"""Reads a corpus and fits scikit-learn's TfidfVectorizer. Importing the library is not timed."""

import json
import sys
import time

from sklearn.feature_extraction.text import TfidfVectorizer

from corpus import read_texts

start = time.perf_counter()
TfidfVectorizer(stop_words="english").fit(read_texts(sys.argv[1:]))
print(json.dumps({"seconds": time.perf_counter() - start}))
