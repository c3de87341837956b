"""The four stock kinds. Homework that was handed out is marked by these, so no draw may change."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from .._maths.cells import Cells
from .._maths.metrics import METRICS
from .._text.settings import Wording
from .choices import LETTERS
from .draws import Draws, clearance
from .kinds import ChoiceQuestion, DrawnQuestion, NumberQuestion


class Field(NamedTuple):
    name: str
    unit: str  # of its prices
    dearer: str  # the mistake that costs more in its story


class Stories(NamedTuple):
    fields: tuple[Field, ...]  # each has a story for words, for rates and for cost
    jobs: dict[str, str]  # the stories for purpose, each with its right metric


FIELDS = (
    Field("medicine", "money", "fn"),
    Field("spam", "minutes", "fp"),
    Field("fraud", "money", "fn"),
    Field("search", "minutes", "fn"),
    Field("factory", "money", "fp"),
    Field("blocks", "minutes", "fn"),
)
CLINICAL_FIELDS = (
    Field("infection", "money", "fn"),
    Field("heart", "money", "fn"),
    Field("cancer", "money", "fp"),
    Field("bones", "money", "fn"),
    Field("eyes", "money", "fp"),
)
CHEAPER_PRICES = {"money": range(10, 61, 5), "minutes": range(2, 6)}
METRIC_BY_JOB = {
    **dict.fromkeys(
        ["screening", "phishing", "transfers", "patents", "brakes", "archiving"], "recall"
    ),
    **dict.fromkeys(
        ["trial", "deleting", "closing", "speaker", "stopping", "previews"], "precision"
    ),
    **dict.fromkeys(["apples", "desks"], "accuracy"),
}
METRIC_BY_CLINICAL_JOB = {
    **dict.fromkeys(["screening", "donations", "chest_pain"], "recall"),
    **dict.fromkeys(["trial", "surgery", "allergy"], "precision"),
    **dict.fromkeys(["rashes", "dizziness"], "accuracy"),
}
TOPICS = {
    None: Stories(FIELDS, METRIC_BY_JOB),
    "medicine": Stories(CLINICAL_FIELDS, METRIC_BY_CLINICAL_JOB),
}


def words(draws: Draws, stories: Stories, wording: Wording) -> NumberQuestion:
    field = draws.one_of(stories.fields)
    metric = METRICS[draws.one_of(["precision", "recall", "fnr"])]
    while clearance(cells := _rare_positives(draws), metric) <= 1:
        pass
    wording, key = _with_classes(field, wording), f"words.{field.name}"
    story = wording.say(f"{key}.story", total=f"{sum(cells):,}")
    text = _told(story, wording.say(f"{key}.{metric.key}"), wording, explains_table=field in FIELDS)
    return NumberQuestion(metric, cells, wording, text, tags=False)


def _rare_positives(draws: Draws) -> Cells:
    total = 500 * draws.between(4, 20)
    positives = draws.between(40, total // 25)
    tp, fp = draws.share(positives, 55, 94), draws.between(20, 400)
    return Cells(tp, positives - tp, fp, total - positives - fp)


def rates(draws: Draws, stories: Stories, wording: Wording) -> NumberQuestion:
    field = draws.one_of(stories.fields)
    metric = METRICS[draws.one_of(["precision", "precision", "npv"])]
    while True:
        # With rare positives every NPV rounds to 100%, which a student could guess.
        prevalence = draws.between(10, 35) if metric.key == "npv" else draws.between(1, 12)
        recall, specificity = draws.between(70, 98), draws.between(70, 98)
        tp, tn = prevalence * recall, (100 - prevalence) * specificity  # of 10,000
        cells = Cells(tp, 100 * prevalence - tp, 100 * (100 - prevalence) - tn, tn)
        if clearance(cells, metric) > 1:
            break
    wording, key = _with_classes(field, wording), f"rates.{field.name}"
    story = wording.say(
        f"{key}.story", prevalence=prevalence, recall=recall, specificity=specificity
    )
    text = _told(story, wording.say(f"{key}.{metric.key}"), wording)
    return NumberQuestion(metric, cells, wording, text, shows_matrix=False)


def cost(draws: Draws, stories: Stories, wording: Wording) -> ChoiceQuestion:
    field = draws.one_of(stories.fields)
    accurate, careful, (miss, alarm) = _rival_models(draws, field)
    costs = {cells: miss * cells.fn + alarm * cells.fp for cells in (accurate, careful)}
    wording = _with_classes(field, wording)

    def price(amount: int) -> str:
        return wording.say(f"price.{field.unit}", amount=f"{amount:,}")

    def reply(cells: Cells) -> str:
        other = careful if cells == accurate else accurate
        facts = {"fn": cells.fn, "fp": cells.fp, "miss": price(miss), "alarm": price(alarm)}
        sums = wording.say(
            "price.reply", **facts, cost=price(costs[cells]), other=price(costs[other])
        )
        why = wording.say("price.more_accurate" if cells == accurate else "price.less_accurate")
        return f"{sums} {why}" if costs[cells] > costs[other] else sums

    models = {
        wording.say("price.model", letter=letter): cells
        for letter, cells in zip(LETTERS, draws.shuffled(costs), strict=False)
    }
    story = wording.say(f"price.{field.name}.story", miss=price(miss), alarm=price(alarm))
    question = wording.say("price.question", total=f"{sum(accurate):,}")
    replies = {name: reply(cells) for name, cells in models.items()}
    cheaper = min(models, key=lambda name: costs[models[name]])
    text = _told(story, question, wording, explains_table=field in FIELDS)
    names = {
        name: "more_accurate" if cells == accurate else "less_accurate"
        for name, cells in models.items()
    }
    return ChoiceQuestion(text, replies, cheaper, wording, models, kind="cost", mistake_names=names)


def _rival_models(draws: Draws, field: Field) -> tuple[Cells, Cells, tuple[int, int]]:
    """The more accurate model, one that makes fewer of the dearer mistakes, and the two prices.

    A coin decides which is cheaper, so that neither rule of thumb beats a guess.
    """
    accuracy_misleads = draws.one_of([True, False])
    while True:
        cheap = draws.one_of(CHEAPER_PRICES[field.unit])
        dear = cheap * draws.between(3, 10)
        few_dear, few_cheap = draws.between(3, 20), draws.between(5, 30)
        more_dear, more_cheap = draws.between(3, 15), draws.between(20, 70)
        accurate = dear * (few_dear + more_dear) + cheap * few_cheap
        careful = dear * few_dear + cheap * (few_cheap + more_cheap)
        is_clear = 10 * abs(accurate - careful) > max(accurate, careful)
        if is_clear and (accurate > careful) == accuracy_misleads:
            break
    positives, total = 10 * draws.between(15, 30), 1000
    mistakes = [(few_dear + more_dear, few_cheap), (few_dear, few_cheap + more_cheap)]
    prices = dear, cheap
    if field.dearer == "fp":
        mistakes, prices = [(fn, fp) for fp, fn in mistakes], (cheap, dear)
    first, second = (Cells(positives - fn, fn, fp, total - positives - fp) for fn, fp in mistakes)
    return first, second, prices


def purpose(draws: Draws, stories: Stories, wording: Wording) -> ChoiceQuestion:
    job, right = draws.one_of(stories.jobs.items())
    story, miss, alarm = (wording.say(f"job.{job}.{part}") for part in ("story", "miss", "alarm"))
    options = {
        wording.say(f"{key}.name"): key
        for key in draws.shuffled(["recall", "precision", "accuracy"])
    }
    replies = {
        option: wording.say(
            f"purpose.{key}.{'right' if key == right else 'wrong'}", miss=miss, alarm=alarm
        )
        for option, key in options.items()
    }
    text = _told(f"{story} {miss} {alarm}", wording.say("purpose.question"), wording)
    answer = wording.say(f"{right}.name")
    return ChoiceQuestion(text, replies, answer, wording, kind="purpose", mistake_names=options)


def _with_classes(field: Field, wording: Wording) -> Wording:
    positive, negative = (
        wording.say(f"classes.{field.name}.{side}") for side in ("positive", "negative")
    )
    return replace(wording, positive_name=positive, negative_name=negative)


def _told(story: str, question: str, wording: Wording, explains_table: bool = False) -> str:
    """The medical convention's headings need explaining, except in a clinical story."""
    key = "story.with_table" if explains_table else "story.plain"
    return wording.say(key, story=story, question=question, positive=wording.positive_name)


KINDS: dict[str, Callable[[Draws, Stories, Wording], DrawnQuestion]] = {
    "words": words,
    "rates": rates,
    "cost": cost,
    "purpose": purpose,
}
