"""Times sumy's LexRank on groups of texts, given as JSON on standard input."""

import json
import sys
import time

from nltk.tokenize import NLTKWordTokenizer
from nltk.tokenize.punkt import PunktSentenceTokenizer
from sumy.nlp.stemmers import Stemmer
from sumy.parsers.plaintext import PlaintextParser
from sumy.summarizers.lex_rank import LexRankSummarizer
from sumy.utils import get_stop_words


class Tokenizer:
    """sumy's own needs NLTK's trained Punkt model, a separate download. This one is untrained."""

    language = "english"
    to_sentences = staticmethod(PunktSentenceTokenizer().tokenize)
    words = NLTKWordTokenizer()

    def to_words(self, sentence):
        return [word for word in self.words.tokenize(sentence) if word[0].isalpha()]


summarizer = LexRankSummarizer(Stemmer("english"))
summarizer.stop_words = get_stop_words("english")
milliseconds = []
for texts in json.load(sys.stdin):
    start = time.perf_counter()
    summarizer(PlaintextParser.from_string("\n\n".join(texts), Tokenizer()).document, 5)
    milliseconds.append(1000 * (time.perf_counter() - start))
print(json.dumps(milliseconds))
