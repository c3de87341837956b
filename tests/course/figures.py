"""Every figure that the lessons state, worked out afresh.

The functions from `playground` on are named after the notebooks. Each takes its notebook's
variables and returns, for each "##" section, the figures in it. A bare number is an input that
the prose itself chooses, such as where to drag a slider.
"""

import re
from copy import deepcopy
from math import floor, log10

import numpy as np
from scipy.stats import binomtest, norm
from sklearn.metrics import (
    average_precision_score,
    classification_report,
    precision_recall_curve,
    roc_auc_score,
)
from sklearn.model_selection import train_test_split

from cmwidget import Choice, Counts, Exercise, TableExercise, examples

from .lessons import prose


def percent(value, digits=1):
    return f"{value:.{digits}%}"


def whole(value):
    return percent(value, 0)


def rates(counts, *metrics):
    return [percent(getattr(counts, metric)) for metric in metrics]


def three_rates(c):
    """A question's prevalence, sensitivity and specificity, which have to be exact."""
    shares = c.prevalence, c.recall, c.specificity
    assert shares == tuple(round(share, 2) for share in shares)
    return [whole(share) for share in shares]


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


def choices(n):
    return [item for item in n.shown if isinstance(item.widget, Choice)]


def goals(n):
    return [item.widget.goal for item in n.shown if getattr(item.widget, "goal", None)]


def costs_on_offer(choice, miss):
    """What each of a choice's matrices costs. The cheapest has to be its answer."""
    costs = {option: miss * c.fn + c.fp for option, c in choice.counts.items()}
    assert choice.widget.answer == min(costs, key=costs.get)
    return list(costs.values())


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


def delong(table):
    """The mean of a table of positives by negatives, and the ends of its 95% interval."""
    variance = sum(table.mean(axis).var(ddof=1) / table.mean(axis).size for axis in (0, 1))
    margin = norm.ppf(0.975) * variance**0.5
    return table.mean(), table.mean() - margin, table.mean() + margin


def wins(y_true, y_score):
    """For each positive and each negative: 1 if the positive scores higher, and a half on a tie."""
    return (np.sign(np.subtract.outer(y_score[y_true == 1], y_score[y_true == 0])) + 1) / 2


def playground(n):
    common = n.shown[1].widget.value
    assert common.ppv > 0.5 > screened(0.01, common.recall, common.specificity).ppv
    return {"How far can you believe a positive test?": [whole(common.prevalence), "1%"]}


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
    filters, clinic = choices(n)
    costs_on_offer(filters, miss=0)
    assert clinic.widget.answer == str(clinic.counts.fn)
    return {
        "": [day.fn + day.fp],
        "Sort a dozen messages": [*four(day), day.total],
        "A stricter filter": [
            *(stricter.tp - week.tp, stricter.fp - week.fp, stricter.tp, stricter.fp),
            *(week.positives, week.negatives, *right(week)),
            *(percent(halfway.accuracy), percent(stricter.accuracy)),
        ],
        "One matrix, three layouts": [week.fn],
        "Exercises": [
            *(*(c.fp for c in filters.counts.values()), *four(clinic.counts)[:3]),
            *(table.total, table.positives, *flagged(table)),
        ],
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
    padded = next(c for tn in range(2000) if (c := blocks.replace(tn=tn)).accuracy >= 0.99)
    page = re.findall(r"(?m)^\| (.+?) \|(.*)\|$", prose("03_accuracy_misleads"))[1:]
    assert [block == kept.strip() for block, kept in page].count(True) == len(page) - 1 == 9
    every = fraud.replace(tp=fraud.positives, fn=0)
    none = Counts(tp=0, fn=fraud.positives, fp=0, tn=fraud.negatives)
    assert fraud.accuracy < none.accuracy
    assert every.balanced_accuracy - fraud.balanced_accuracy > 0.3 < every.mcc - fraud.mcc
    original, rival = choices(n)[-1].counts.values()
    assert [original] == asked(n, Exercise)
    assert original.tp + original.tn == original.negatives, "it ties the baseline"
    misleading = goals(n)[-1]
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
            *(x for c in (fraud, every) for x in rates(c, "accuracy", "f1")),
            *(fraud.tp, every.tp),
            *(percent(none.accuracy), whole(none.balanced_accuracy)),
        ],
        "Exercises": [
            *(whole(original.accuracy), whole(rival.accuracy), original.fn, original.positives),
            *(rival.tp - original.tp, rival.fp - original.fp),
            *(whole(misleading["accuracy"][0]), whole(misleading["recall"][1]), 400),
        ],
        "Summary": [blocks.fp],
    }


def base_rates(n):
    clinic, practice, rare, town = screened(0.5), screened(0.2), screened(0.01), screened(0.02)
    keen, careful = screened(0.02, sensitivity=1), screened(0.02, specificity=0.99)
    assert [item.widget.value for item in n.shown[:2]] == [clinic, town]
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
            *(asked(n, Exercise)[0].total, *three_rates(*asked(n, Exercise))),
            *(trial.total, whole(goals(n)[0]["recall"][0]), fixed.fp),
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
    assert asked(n, Exercise) == [at(0.1)]
    (choice,) = choices(n)
    assert choice.widget.answer == str(1 / (1 + 3)), "as the rule predicts"
    assert min(choice.counts.values(), key=lambda c: c.fn + c.fp) == usual
    return {
        "Move the line": [lowest, caught.tp, caught.fp],
        "Trace a ROC curve": [caught.positives, caught.negatives, *pairs(n.is_spam, n.score)],
        "A real model": [
            *(usual.total, usual.positives, f"{roc_auc_score(n.y_true, n.y_score):.3f}"),
            *("90%", stop, usual.fn, usual.fp, at(stop).fn, at(stop).fp),
        ],
        "Choose by cost": [
            *(10, 0.5, 10 * usual.fn + usual.fp, *cheapest(n.y_true, n.y_score, 10)),
            *(*cheapest(n.y_true, n.y_score, 1), usual.fn + usual.fp),
            *(0.3, "30%", f"{1 / (1 + 10):.2f}"),
        ],
        "Exercises": [0.1, 3, *choice.counts, *costs_on_offer(choice, miss=3), usual.fn],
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
            *(fraud.total, *interval(*flagged(fraud)), *map(whole, goals(n)[0]["recall"])),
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
    lowest = np.quantile(model.predict_proba(X_val[y_val == 0])[:, 0], 0.05, method="lower")
    scale = 10 ** (1 - floor(log10(lowest)))
    chosen = floor(lowest * scale) / scale
    return (model.predict_proba(X_test[y_test == 0])[:, 0] >= chosen).mean()


def your_own_model(n):
    def at(threshold):
        return Counts.from_scores(n.y_val, n.scores, threshold=threshold, pos_label=0)

    usual, stop, final = n.usual, first_to_reach(0.95, at), n.final
    report = classification_report(n.y_val, n.y_pred, output_dict=True)
    assert usual == at(0.5)
    assert n.chosen == stop, "the code chooses what the drag finds"
    radius = n.X_val["mean radius"][n.y_val == 0]
    assert n.missed.nsmallest(3, "score")["mean radius"].max() < radius.quantile(0.25)
    recalls = np.array([recall_on_the_test_set(n, seed) for seed in range(40)])
    assert recalls[n.halves["random_state"]] == final.recall < 0.95
    return {
        "Name the data, the model and the positive label": [len(n.y)],
        "First trap: which class is positive?": [
            *(f"{report[label]['recall']:.2f}" for label in "01"),
            *(usual.tp, usual.positives, *right(usual)),
        ],
        "Second trap: which cell is which?": [usual.fn],
        "Choose a threshold on the validation set": [
            *(0.5, *(whole(low) for low, _ in n.panel.goal.values())),
            *(stop, at(stop).tp, at(stop).positives, percent(at(stop).recall)),
            *(usual.fp, at(stop).fp, round(radius.median())),
        ],
        "Measure once on the test set": ["5%"],
        "Exercises": [
            *("95%", *interval(final.tp, final.positives)[:3], final.tn, final.tn + final.fn),
            *(len(recalls) - 1, len(recalls), int((recalls < 0.95).sum())),
        ],
    }


def rare_positives(n):
    def at(threshold):
        return Counts.from_scores(n.bankrupt, n.forest, threshold=threshold)

    usual, models = at(0.5), (n.forest, n.logistic)
    assert round(1 / usual.recall) == 5
    assert whole(usual.accuracy) == whole(1 - usual.prevalence)
    dear, cheap = ([cheapest(n.bankrupt, scores, miss) for scores in models] for miss in (10, 2))
    assert dear[0] < dear[1], "the forest wins when misses are dear"
    assert cheap[1] < cheap[0], "and loses when they are cheap"
    rows = re.findall(r"Actually.*\| (\d+) \| (\d+) \| (\d+) \|", prose("08_rare_positives"))
    table = np.array(rows, dtype=int)
    folded = table[2, 2], table[2, :2].sum(), table[:2, 2].sum(), table[:2, :2].sum()
    assert four(*asked(n, TableExercise)) == list(folded)
    precisions, recalls, _ = precision_recall_curve(n.bankrupt, n.forest)
    promise, offer = choices(n)
    assert round(recalls[precisions >= 0.4].max(), 1) == 0.5
    assert promise.widget.answer == "About half"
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
        "Exercises": [
            *(int(table.sum()), *table.ravel().tolist()),
            *("40%", whole(precisions[recalls >= 0.75].max())),
            *(5, 0.1, 0.5, *costs_on_offer(offer, miss=5), at(0.1).fp, usual.fn),
        ],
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
    flu, same = asked(n, Exercise)
    assert flu == same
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
            *(159, *three_rates(flu), round(flu.negatives / flu.positives), round(0.62 / 0.02)),
            *(after(0.04, 0.62 / 0.02), "50%", whole(flu.fnr), f"{0.38 / 0.98:.2f}"),
            after(0.5, 0.38 / 0.98, digits=0),
        ],
    }


def write_it_yourself(n):
    return {
        "Two things that go wrong": [n.right.tp, n.right.positives, n.mixed_up.positives],
        "Exercises": pairs(n.y_true, n.y_score),
    }


def too_good_to_be_true(n):
    def about(cost):
        return round(cost, -2)

    y, models = n.y.to_numpy(), (n.plain, n.weighted)
    forest, logistic = (n.companies[name].to_numpy() for name in ("forest", "logistic"))
    ruled = [Counts.from_scores(y, scores, threshold=0.09) for scores in models]
    lowest = [cheapest(y, scores, 10) for scores in models]
    assert ruled[1].tp + ruled[1].fp > 0.95 * len(y), "it flags nearly everyone"
    assert n.cost(n.y_test, n.tuned.predict(n.X_test)) < n.cost(n.y_test, n.test_scores >= 0.09) / 2
    assert delong(wins(y, forest))[1] < delong(wins(y, logistic))[2], "the intervals overlap"
    difference = [f"{x:.3f}" for x in delong(wins(y, forest) - wins(y, logistic))]
    assert "difference {} ({} – {})".format(*difference) in "".join(n.printed.values())
    near = y[(n.weighted >= 0.55) & (n.weighted <= 0.65)]
    assert choices(n)[1].widget.answer == f"About {5 * round(20 * near.mean())}%"
    return {
        "": [f"{n.aucs.mean():.2f}", f"{roc_auc_score(y, forest):.3f}"],
        "Too good to be true": [int(y.sum()), len(y), (len(n.rows) - len(y)) // int(y.sum())],
        "What class weights do": [
            *(10, f"{1 / (1 + 10):.2f}", whole(y.mean())),
            *(f"{roc_auc_score(y, scores):.3f}" for scores in models),
            *(f"{scores.mean():.2f}" for scores in models),
            *(about(10 * c.fn + c.fp) for c in ruled),
            *(x for cost, threshold in lowest for x in (about(cost), threshold)),
        ],
        "Is the forest's lead real?": ["95%"],
        "Exercises": [
            *(*difference, 0.6, 0.55, 0.65, len(near), int(near.sum()), "15%", "60%", "85%"),
            0.9,
        ],
    }


def trusting_a_study(n):
    def at(cut_off):
        return Counts.from_predictions(n.ill, n.rate <= cut_off)

    def youden(cut_off):
        return at(cut_off).recall + at(cut_off).specificity - 1

    def cheapest_at(miss):
        return min(cut_offs, key=lambda cut_off: miss * at(cut_off).fn + at(cut_off).fp)

    cut_offs = sorted(set(map(int, n.rate)))
    *_, second, best = sorted(cut_offs, key=youden)
    c, dear = at(best), cheapest_at(3)
    assert c == n.everyone
    assert cheapest_at(1.2) == best
    assert at(second).balanced_accuracy < goals(n)[0]["balanced_accuracy"][0]
    markers = -n.rate, n.heart["st_depression"], n.heart["cholesterol"]
    areas = [delong(wins(n.ill, marker)) for marker in markers]
    for area in areas:
        assert area[1] > 0.5
        assert "{:.3f} ({:.3f} – {:.3f})".format(*area) in "".join(n.printed.values())
    recruited = [screened(share, round(c.recall, 2), round(c.tnr, 2)) for share in (0.5, 0.1)]
    assert n.shown[3].widget.value == recruited[0]
    (routine,) = asked(n, Exercise)
    study = screened(0.5, routine.recall, routine.specificity, total=200)
    return {
        "": [*flagged(c), whole(c.ppv), c.total, c.positives],
        "Where did the cut-off come from?": [
            *(best, c.tp, c.positives, c.tn, c.negatives, *rates(c, "recall", "specificity")),
            *(f"{youden(best):.2f}", second, f"{youden(second):.2f}"),
        ],
        "A cost in disguise": [
            *(c.positives, c.negatives, f"{c.negatives / c.positives:.1f}", best, c.fn, c.fp),
            *(3, dear, at(dear).fn, at(dear).fp),
        ],
        "How sure is the AUC?": ["95%", 0.5, whole(areas[2][0]), percent(areas[2][1])],
        "Who was sent for the reference standard?": [
            *(best, *rates(c, "recall", "specificity")),
            *rates(n.verified, "recall", "specificity"),
        ],
        "Who chose the prevalence?": [
            *("10%", *(percent(sample.ppv) for sample in recruited)),
            *(whole(c.ppv), whole(c.prevalence)),
        ],
        "Exercises": [
            *(study.tp, study.tn, study.positives, whole(study.ppv), *three_rates(routine)),
            *("90%", 400, 5000, 600),
        ],
    }
