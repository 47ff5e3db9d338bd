"""Times scikit-learn's LSA and KMeans from word counts, which the app has stored too."""

import json
import sys
import time

from sklearn.cluster import KMeans
from sklearn.decomposition import TruncatedSVD
from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer
from sklearn.preprocessing import normalize

from corpus import read_texts

groups, *paths = sys.argv[1:]
groups = int(groups)
counts = CountVectorizer(stop_words="english", min_df=2, max_df=0.5).fit_transform(read_texts(paths))

start = time.perf_counter()
vectors = TfidfTransformer(sublinear_tf=True).fit_transform(counts)
latent = normalize(TruncatedSVD(2 * groups, random_state=1).fit_transform(vectors))
KMeans(groups, n_init=10, random_state=1).fit(latent)
print(json.dumps({"ms": 1000 * (time.perf_counter() - start)}))
