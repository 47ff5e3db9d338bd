import gzip
import json


def read_articles(paths):
    for path in paths:
        with (gzip.open if path.endswith(".gz") else open)(path, "rt", encoding="utf-8") as lines:
            yield from map(json.loads, lines)


def read_texts(paths):
    return [f"{a.get('title', '')}\n{a.get('body', '')}" for a in read_articles(paths)]
