"""Every figure that the lessons state, worked out afresh.

The functions from `playground` on are named after the notebooks. Each takes its notebook's
variables and returns, for each "##" section, the figures in it. A bare number is an input that
the prose itself chooses, such as where to drag a slider.
"""

import re
from copy import deepcopy

import numpy as np
from scipy.stats import binomtest
from sklearn.metrics import average_precision_score, classification_report, roc_auc_score
from sklearn.model_selection import train_test_split

from cmwidget import Counts, Exercise, TableExercise, examples

from .lessons import prose


def percent(value, digits=1):
    return f"{value:.{digits}%}"


def whole(value):
    return percent(value, 0)


def rates(counts, *metrics):
    return [percent(getattr(counts, metric)) for metric in metrics]


def interval(found, out_of):
    counts = Counts(tp=found, fn=out_of - found, fp=0, tn=0)
    return [found, out_of, *(percent(end) for end in counts.interval("recall") if end < 1)]


def four(c):
    return [c.tp, c.fn, c.fp, c.tn]


def right(c):
    return [c.tp + c.tn, c.total]


def flagged(c):
    return [c.tp, c.tp + c.fp]


def first_to_reach(recall, at):
    """The threshold at which a drag to the left first gives this recall."""
    return next(step / 100 for step in range(100, 0, -1) if at(step / 100).recall >= recall)


def asked(n, kind):
    """The counts behind a notebook's exercises of this kind."""
    return [item.arguments[0] for item in n.shown if isinstance(item.widget, kind)]


def screened(prevalence, sensitivity=0.9, specificity=0.91, total=10_000):
    return Counts.from_rates(
        total=total, prevalence=prevalence, recall=sensitivity, specificity=specificity
    )


def cheapest(y_true, y_score, miss):
    """The lowest cost and its threshold to two places, by trying every score."""
    thresholds = np.unique(y_score)[::-1]
    flags = y_score >= thresholds[:, None]
    costs = miss * (~flags & (y_true == 1)).sum(axis=1) + (flags & (y_true == 0)).sum(axis=1)
    return [int(costs.min()), f"{thresholds[costs.argmin()]:.2f}"]


def pairs(y_true, y_score):
    """How many pairs the positive wins, how many there are, and the AUC."""
    area, count = roc_auc_score(y_true, y_score), int(y_true.sum() * (1 - y_true).sum())
    return [round(area * count), count, f"{area:.3f}"]


def playground(n):
    return {}


def four_cells(n):
    english, korean = (
        re.findall(r"\| ([01]) \| ([01]) \|$", prose("01_four_cells", language), re.MULTILINE)
        for language in ("en", "ko")
    )
    assert english == korean
    day = Counts.from_predictions(*zip(*english, strict=True), pos_label="1")
    week, stricter = n.week, n.stricter
    halfway = stricter.replace(fp=week.fp, tn=week.tn)
    (table,) = asked(n, TableExercise)
    assert day == Counts.from_scores(*examples.messages()[:2])
    for language in "en", "ko":
        for subject in examples.messages(language)[2]:
            assert f"| {subject} |" in prose("01_four_cells", language)
    assert right(week) == right(stricter)
    return {
        "": [day.fn + day.fp],
        "Sort a dozen messages": [*four(day), day.total, day.positives, day.negatives],
        "A stricter filter": [
            *(stricter.tp - week.tp, stricter.fp - week.fp, stricter.tp, stricter.fp),
            *(week.positives, week.negatives, *right(week)),
            *(percent(halfway.accuracy), percent(stricter.accuracy)),
        ],
        "One matrix, three layouts": [week.fn],
        "Exercises": [table.total, table.positives, *flagged(table)],
    }


def five_metrics(n):
    spam, more = n.spam, n.spam.replace(fp=15)
    return {
        "": [whole(spam.recall), percent(spam.specificity)],
        "Out of what?": [
            *(*four(spam), *right(spam), *flagged(spam), spam.positives, spam.negatives),
            *(*rates(spam, "recall", "specificity"), spam.fn + spam.fp),
        ],
        "Ten more false alarms": [
            *(more.fp - spam.fp, spam.fp, more.fp, more.positives, *flagged(spam), *flagged(more)),
            *(percent(spam.precision), *rates(more, "precision", "specificity", "fpr")),
            whole(more.specificity + more.fpr),
        ],
        "Nothing to divide by": [spam.fp, spam.positives],
        "Exercises": [examples.LIVER_SCAN.total, spam.positives],
    }


def accuracy_misleads(n):
    blocks, fraud = n.blocks, examples.CARD_FRAUD
    never = Counts(tp=0, fn=blocks.positives, fp=0, tn=blocks.negatives)
    always = Counts(tp=blocks.positives, fn=0, fp=blocks.negatives, tn=0)
    possible = [
        fp for fp in range(222) if 0.94 < blocks.replace(fp=fp, tn=221 - fp).accuracy < 0.95
    ]
    padded = next(c for tn in range(2000) if (c := blocks.replace(tn=tn)).accuracy >= 0.99)
    page = re.findall(r"(?m)^\| (.+?) \|(.*)\|$", prose("03_accuracy_misleads"))[1:]
    assert [block == kept.strip() for block, kept in page].count(True) == len(page) - 1 == 9
    every = fraud.replace(tp=fraud.positives, fn=0)
    none = Counts(tp=0, fn=fraud.positives, fp=0, tn=fraud.negatives)
    assert fraud.accuracy < none.accuracy
    return {
        "": [
            *("94%", blocks.total, blocks.positives, blocks.tp, blocks.fn),
            *(percent(blocks.recall), whole(blocks.recall ** len(page))),
        ],
        "What does doing nothing score?": [
            *(*right(never), percent(never.accuracy), percent(blocks.accuracy)),
            *(whole(always.recall), *flagged(always), percent(always.precision)),
        ],
        "Easy negatives": [padded.fn, padded.tn, *right(padded), "99%", percent(padded.recall)],
        "Three summaries that are harder to fool": [
            *(x for c in (fraud, every) for x in rates(c, "accuracy", "f1", "balanced_accuracy")),
            *(fraud.tp, every.tp, f"{fraud.mcc:.3f}", f"{every.mcc:.3f}"),
            *(percent(none.accuracy), whole(none.balanced_accuracy)),
        ],
        "Exercises": [
            whole(asked(n, Exercise)[0].accuracy),
            *(whole(n.goal["accuracy"][0]), whole(n.goal["recall"][1]), 400),
        ],
        "Summary": [blocks.fp, "94%", "95%", *possible],
    }


def base_rates(n):
    assert (n.test["sensitivity"], n.test["specificity"]) == (0.9, 0.91)
    clinic, practice, rare, town = screened(0.5), screened(0.2), screened(0.01), screened(0.02)
    keen, careful = screened(0.02, sensitivity=1), screened(0.02, specificity=0.99)
    trial, fixed = n.trial, n.trial.replace(fp=n.trial.tp, tn=n.trial.negatives - n.trial.tp)
    return {
        "": [round(1 / rare.prevalence), whole(rare.recall), whole(rare.specificity)],
        "The same test in two places": [
            *(x for c in (clinic, practice, rare) for x in (whole(c.prevalence), percent(c.ppv))),
            *(rare.total, rare.positives, rare.negatives, *flagged(rare), rare.fp),
            *(whole(rare.fpr), whole(rare.recall), percent(rare.npv)),
        ],
        "Which improvement helps?": [
            *(whole(town.prevalence), percent(town.precision)),
            *(whole(keen.recall), *flagged(keen), percent(keen.precision)),
            *(whole(careful.specificity), *flagged(careful), percent(careful.precision)),
        ],
        "Exercises": [
            *(asked(n, Exercise)[0].total, trial.total, whole(n.goal["recall"][0]), fixed.fp),
            *(percent(trial.specificity), percent(fixed.specificity), trial.positives),
            percent(trial.replace(tp=trial.positives, fn=0).precision),
        ],
    }


def thresholds(n):
    def at(threshold):
        return Counts.from_scores(n.y_true, n.y_score, threshold=threshold)

    lowest = float(n.score[n.is_spam == 1].min())
    caught = Counts.from_scores(n.is_spam, n.score, threshold=lowest)
    path = "".join("↑" if spam else "→" for spam in n.is_spam[np.argsort(-n.score)])
    assert all(f" {path}" in prose("05_thresholds", language) for language in ("en", "ko"))
    usual, stop = at(0.5), first_to_reach(0.9, at)
    assert [*asked(n, Exercise), n.strict] == [at(0.1), at(0.9), at(0.8)]
    return {
        "Move the line": [lowest, caught.tp, caught.fp],
        "Trace a ROC curve": [caught.positives, caught.negatives, *pairs(n.is_spam, n.score)],
        "A real model": [
            *(usual.total, usual.positives, f"{roc_auc_score(n.y_true, n.y_score):.3f}"),
            *("90%", stop, usual.fn, usual.fp, at(stop).fn, at(stop).fp),
        ],
        "Choose by cost": [
            *(10, 0.5, 10 * usual.fn + usual.fp, *cheapest(n.y_true, n.y_score, 10)),
            *(cheapest(n.y_true, n.y_score, 1)[1], 0.3, "30%"),
        ],
        "Exercises": [0.1, 0.8, 0.9, *flagged(n.strict), *flagged(n.stricter)],
    }


def small_samples(n):
    small, fraud = n.small, asked(n, Exercise)[0]
    dozen = n.dozen.positives
    (only,) = (tp for tp in range(dozen + 1) if 0.85 <= tp / dozen <= 0.95)
    splits = [(a, a + 88 - 80) for a in (0, 12)]
    return {
        "": [small.tp, small.positives, whole(small.recall)],
        "One case": [
            *(90, 100, f"{100 * (90 / 100 - 90 / 101):.1f}"),
            f"{100 * (small.recall - small.replace(fn=2).recall):.1f}",
        ],
        "A range instead of a number": [
            *("95%", whole(small.recall), "100%"),
            *(*interval(small.tp, small.positives), *interval(10, 10), *interval(90, 100)),
        ],
        "How many cases do you need?": [whole(n.tp / (n.tp + n.fn))],
        "What an interval cannot tell you": [
            *(*interval(80, 100), *interval(88, 100)),
            *(x for a, b in splits for x in (a, b, percent(binomtest(a, a + b).pvalue))),
        ],
        "Exercises": [
            *(fraud.total, *interval(*flagged(fraud)), *map(whole, n.goal["recall"])),
            *(*interval(only, dozen)[:3], percent(only / dozen), f"{100 / dozen:.1f}"),
        ],
    }


def recall_on_the_test_set(n, seed):
    """Lesson 7's whole procedure, on another split."""
    halves = {"test_size": 0.5, "random_state": seed}
    X, y = n.X.to_numpy(), n.y.to_numpy()
    X_train, X_rest, y_train, y_rest = train_test_split(X, y, stratify=y, **halves)
    X_val, X_test, y_val, y_test = train_test_split(X_rest, y_rest, stratify=y_rest, **halves)
    model = deepcopy(n.model).fit(X_train, y_train)
    chosen = np.quantile(model.predict_proba(X_val[y_val == 0])[:, 0], 0.05, method="lower")
    return (model.predict_proba(X_test[y_test == 0])[:, 0] >= chosen).mean()


def your_own_model(n):
    def at(threshold):
        return Counts.from_scores(n.y_val, n.scores, threshold=threshold, pos_label=0)

    usual, stop, final = n.usual, first_to_reach(0.95, at), n.final
    report = classification_report(n.y_val, n.y_pred, output_dict=True)
    assert usual == at(0.5)
    assert at(n.chosen) == at(stop), "the code chooses what the drag finds"
    radius = n.X_val["mean radius"][n.y_val == 0]
    assert n.missed.nsmallest(3, "score")["mean radius"].max() < radius.quantile(0.25)
    recalls = np.array([recall_on_the_test_set(n, seed) for seed in range(40)])
    assert final.recall == np.median(recalls), "the lesson's split is a typical one"
    return {
        "Name the data, the model and the positive label": [len(n.y)],
        "First trap: which class is positive?": [
            *(f"{report[label]['recall']:.2f}" for label in "01"),
            *(usual.tp, usual.positives, *right(usual)),
        ],
        "Second trap: which cell is which?": [usual.fn],
        "Choose a threshold on the validation set": [
            *(0.5, "95%", stop, at(stop).tp, at(stop).positives, percent(at(stop).recall)),
            *(usual.fp, at(stop).fp, round(radius.median())),
        ],
        "Measure once on the test set": [
            *("5%", "95%", percent(final.recall), *interval(final.tp, final.positives)),
            *(len(recalls) - 1, len(recalls), int((recalls < 0.95).sum())),
        ],
        "Exercises": [final.tn, final.tn + final.fn],
    }


def rare_positives(n):
    def at(threshold):
        return Counts.from_scores(n.bankrupt, n.forest, threshold=threshold)

    usual, models = at(0.5), (n.forest, n.companies["logistic"])
    assert round(1 / usual.recall) == 5
    assert whole(usual.accuracy) == whole(1 - usual.prevalence)
    dear, cheap = ([cheapest(n.bankrupt, scores, miss) for scores in models] for miss in (10, 2))
    assert dear[0] < dear[1], "the forest wins when misses are dear"
    assert cheap[1] < cheap[0], "and loses when they are cheap"
    assert n.cost(n.y_test, n.tuned.predict(n.X_test)) < n.cost(
        n.y_test, n.tuned.estimator_.predict(n.X_test)
    )
    rows = re.findall(r"Actually.*\| (\d+) \| (\d+) \| (\d+) \|", prose("08_rare_positives"))
    table = np.array(rows, dtype=int)
    folded = table[2, 2], table[2, :2].sum(), table[:2, 2].sum(), table[:2, :2].sum()
    assert four(*asked(n, TableExercise)) == list(folded)
    assert n.flagged == at(0.2)
    return {
        "": [
            *(whole(usual.accuracy), usual.total, usual.positives, percent(usual.prevalence)),
            *(0.5, usual.tp),
        ],
        "What the ROC curve cannot see": [
            *(*flagged(usual), *flagged(n.crowded), 0.1, at(0.1).tp, usual.positives, at(0.1).fp),
            *rates(at(0.1), "fpr", "precision"),
        ],
        "Two models": [
            *(f"{roc_auc_score(n.bankrupt, scores):.3f}" for scores in models),
            *(f"{average_precision_score(n.bankrupt, scores):.3f}" for scores in models),
            *(0.03, percent(at(0.03).precision)),
        ],
        "Choose by cost": [
            *(10, 2, 10 * usual.positives, 2 * usual.positives),
            *(x for result in (*dear, *cheap) for x in result),
        ],
        "Exercises": [int(table.sum()), *table.ravel().tolist(), 0.2],
    }


def likelihood_ratios(n):
    def after(chance, ratio, digits=1):
        odds = chance / (1 - chance) * ratio
        return percent(odds / (1 + odds), digits)

    town, up, down = n.town, 0.9 / 0.09, 0.1 / 0.91
    assert town == screened(0.01)
    (second,) = asked(n, TableExercise)
    positives = town.tp + town.fp
    assert second == screened(town.tp / positives, total=positives)
    assert second.positives == town.tp
    trial, study = n.trial, n.study
    most = max(
        fp for fp in range(1, trial.fp) if trial.tp * trial.negatives >= 10 * fp * trial.positives
    )
    return {
        "": ["90%", "91%", whole(town.prevalence), *flagged(town)],
        "Likelihood ratios": [
            *(100, 90, 9, 10, 91, f"{up:.0f}", f"{down:.2f}"),
            *(whole(town.prevalence), whole(n.clinic.prevalence)),
        ],
        "From before to after": [
            *("1%", 99, f"{up:.0f}", 99 + round(up), after(0.01, up), "20%", round(0.8 / 0.2)),
            *(after(0.2, up), f"{down:.2f}", after(0.2, down), "90%", after(0.9, down)),
        ],
        "A second test": [
            *(second.total, second.positives, "90%", "91%", *flagged(second)),
            *(whole(second.precision), 99, round(up), round(up * up)),
        ],
        "Ruling in and ruling out": [
            *(10, 0.1, "30%", "99%", f"{0.3 / 0.7:.2f}", f"{0.7 / 0.3:.2f}"),
            *(f"{0.01 / 0.7:.3f}", after(0.3, 0.01 / 0.7, digits=2)),
            *(round(0.7 / 0.01), after(0.3, 0.7 / 0.01)),
        ],
        "Exercises": [
            *(study.total, f"{study.lr_positive:.2f}", f"{study.lr_negative:.2f}", "95%"),
            *(f"{end:.2f}" for ratio in ("LR+", "LR-") for end in study.interval(ratio)),
            *(trial.total, most, whole(1 - most / trial.negatives), trial.positives),
            round(1 / trial.fpr),
        ],
    }


def write_it_yourself(n):
    return {
        "Two things that go wrong": [n.right.tp, n.right.positives, n.mixed_up.positives],
        "Exercises": pairs(n.y_true, n.y_score),
    }
