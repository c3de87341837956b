"""Classes and homework that these tests share."""

from cmwidget import Choice, Counts, Homework, Problem

KINDS = ["words", "rates", "cost", "purpose"]
AWKWARD = "$5 or $$6$$ \\(x\\) {mlang} [[a]] <b>&amp;</b> @@PLUGINFILE@@ ______ ]]> 한글\x01"
OWN = Problem("npv", question=AWKWARD, tags=False, prevalence=0.02, positive_name="<Ill $x$>")
MIXED = ["recall", *KINDS, OWN, "LR+", "mcc"]


def own_choice(words="Which", options=3, matrices=0, answer="B", **settings):
    """The options are out of alphabetical order, and each matrix has its own counts."""
    replies = {f"{words} {9 - n}": f"Reply {n}: {words}" for n in range(options)}
    counts = {f"Ward {n}": Counts(tp=11 + n, fn=22, fp=33, tn=44) for n in range(matrices)}
    return Choice(f"{words}?", replies, answer, counts=counts, **settings)


def roster(size):
    return [f"id{number:04}" for number in range(size)]


def homework(size, problems=MIXED, **options):
    return Homework(roster(size), phrase="swordfish", problems=problems, **options)
