"""Answers with words, as learners write them. Python and the page both mark them."""

BLOCKS, LIVER, EPI_R = (56, 10, 6, 215), (231, 27, 32, 54), (670, 74, 202, 640)


def lines(text):
    return [answer.strip() for line in text.strip().splitlines() for answer in line.split(" ¦ ")]


# By matrix and metric. The precision of BLOCKS is 56/62, or 90.3%, and its recall 84.8%.
RIGHT = {
    (BLOCKS, "precision"): lines("""
        90% of the time ¦ 90% chance ¦ Answer: 90% ¦ around 90% ¦ precision 90% ¦ x = 0.90
        90% precision ¦ The precision is 90.3%. ¦ a precision of 0.903 ¦ I think it's 90%! ¦ "90%"
        The positive predictive value is about 0.90 ¦ Precision (PPV) = 90% ¦ 90% (rounded)
        90% (approx.) ¦ precision_score = 0.903 ¦ P(content | kept) = 0.903 ¦ 90% chance (56/62)
        56 of 62 blocks ¦ 56 of the 62 ¦ 56 content blocks out of 62 kept ¦ 28 times out of 31
        56/62 is about 90% ¦ 56/62 gives a precision of 0.90 ¦ 0.903, i.e. 90.3% ¦ 0.903 or 90%
        56/62 -> 90% ¦ 56/62 = 0.903, so 90.3% ¦ 56+6=62, 56/62=90% ¦ 56+6=62; 90% ¦ 56/62 x 100
        56+6 = 62 so 56/62 ¦ total = 62, 56/62 ¦ TP=56, FN=10, FP=6. 56/(56+6) ¦ TP/(TP+FP) is 0.90
        90% 정도 ¦ 대략 90% ¦ 양성예측도 90.3% ¦ 양성 예측도는 약 90%입니다 ¦ 답: 0.903 ¦ 90%쯤
        정답은 90%예요 ¦ 정밀도가 0.903이다 ¦ 90%의 확률 ¦ 약90퍼 ¦ 양성 62명 중 실제 환자는 56명
        56/62이므로 약 90% ¦ 56+6=62이므로 56/62 ¦ 본문일 확률은 90%라고 생각합니다
        \u200e90%\u200f ¦ 9\u200b0.\u20603% ¦ \ufeff0.9\xad03 ¦ '90%
    """),
    (BLOCKS, "recall"): [
        "1 - FNR is 85%",
        "true-positive rate 85%",
        "민감도 85%",
        "56+10=66\n56/66",
    ],
    (BLOCKS, "f1"): ["F1: 0.875", "F1 score of 0.875", "an f1 of .875", "F1 점수는 0.875"],
    (BLOCKS, "balanced_accuracy"): ["0.5 recall + 0.5 specificity = 0.91"],
    (BLOCKS, "npv"): lines("""
        negative predictive value 96% ¦ 96% of negative results ¦ 96% of those who test negative
    """),
    (BLOCKS, "fnr"): ["10 false negatives out of 66"],
    (BLOCKS, "fpr"): lines("""
        false positive rate: 2.7% ¦ 거짓 양성 비율 2.7% ¦ false alarm rate 2.7% ¦ 거짓 경보 2.7%
        2.7% false positives ¦ 6 false alarms out of 221 ¦ 6 of 221 negative cases
    """),
    ((1, 8, 5, 5), "recall"): ["1 of 9 cancers"],
    ((1, 2, 2, 1), "mcc"): ["MCC -0.33", "around −0.33"],
    ((0, 66, 0, 221), "precision"): ["It is undefined.", "precision is not defined"],
    (LIVER, "error_rate"): ["27+32=59, 59/344=17%", "27+32=59 → 59/344"],
    (EPI_R, "lr_positive"): lines("""
        LR+ 3.75 ¦ LR+ is about 3.75 ¦ 3.75x ¦ 약 3.75배 정도 ¦ 1-0.76=0.24, 0.9/0.24=3.75
        sensitivity = 0.90, FPR = 0.24, 0.90/0.24
    """),
}
WRONG = {
    (BLOCKS, "precision"): lines("""
        85% of the time ¦ 대략 85% ¦ recall 90% ¦ 90% accuracy ¦ 재현율은 90% ¦ 90% (recall)
        56+7=62, 56/62 ¦ 56+10=66, 56/66=85% ¦ TP=50, 50+6=56, 56/62 ¦ recall = 0.903, 0.903*100
        0.85 or 85% ¦ 0.90 percentage ¦ 0.90 pct
    """),
    (BLOCKS, "accuracy"): ["balanced accuracy 94%", "균형 정확도 94%"],
    (LIVER, "error_rate"): ["27+33=59, 59/344=17%", "27+32=60, 59/344=17%"],
    (EPI_R, "lr_positive"): ["LR- 3.75", "specificity = 0.24, 0.9/0.24"],
}
UNREADABLE = {
    (BLOCKS, "precision"): lines("""
        not 90% ¦ It isn't 90% ¦ it can’t be 90% ¦ 90% is wrong ¦ anything but 90% ¦ n\u200bot 90%
        under 90% ¦ over 90% ¦ just over 90% ¦ at least 90% ¦ up to 90% ¦ 90% or more ¦ <90% ¦ 90%+
        90% max ¦ != 90% ¦ ≥ 90% ¦ between 90% and 90.3% ¦ 90% ± 5% ¦ 90% or so ¦ 90% or eighty
        85% or 90% ¦ 90% or 85% ¦ 10% or 20% ¦ 85%, 90% ¦ 85% maybe 90% ¦ 85 to 90% ¦ 85~90%
        0.90 (85%) ¦ 85% 90% ¦ 56/66 = 0.85 or 90% ¦ 56/66=0.85, 56/62=0.90 ¦ x = 85, x = 90
        recall = 85%, precision = 90% ¦ 56 or 56/62 ¦ 10% or 1-10% ¦ 90% (or 85%) ¦ 85%; 90%
        one minus 0.90 ¦ minus 0.90 ¦ half of 90% ¦ 0.90 squared ¦ sqrt(0.90) ¦ exp(0.90) ¦ 90k
        90 per thousand ¦ 90 in a thousand ¦ 0.90 out of ten ¦ 0.90 times two ¦ 90% of 90%
        1. 90% ¦ 85=85, 90 ¦ 0.90 (percent) ¦ 90% at best ¦ atleast 90% ¦ 90% 중 90%
        x + 0.90 ¦ 1 - x 0.1 ¦ 0.90/n ¦ 90% of 62 ¦ 90% (2 dp) ¦ Q1 90% ¦ AUC 0.90 ¦ 不是90%
        8-Jul ¦ Jul-90 ¦ Sep 90 ¦ 7월 8일 ¦ no idea ¦ most of them ¦ 모르겠습니다
        90%가 아님 ¦ 90%는 아닙니다 ¦ 90% 이상 ¦ 90% 미만 ¦ 90%보다 큼 ¦ 90%가 안 됨 ¦ 최소 90%
        90% 넘음 ¦ 85% 또는 90% ¦ 85%나 90% ¦ 85%에서 90% ¦ 90%의 절반 ¦ 90%의 두 배 ¦ 90만 ¦ 9할
        1 빼기 0.90 ¦ 마이너스 0.90 ¦ 90%를 뺀 값 ¦ 90%의 90%
    """),
    (EPI_R, "lr_negative"): [
        "1 " + "lr - " * 23 + "<"
    ],  # a pattern must not try every split of this
    ((2, 1, 1, 2), "mcc"): [
        "negative 0.33",
        "negative about 0.33",
        "0.33, negative",
        "0.33 (negative)",
        "음의 0.33",
    ],
    ((1, 2, 2, 1), "mcc"): ["answer - 0.33", "answer-0.33"],
    ((0, 66, 0, 221), "precision"): ["not undefined", "0 or undefined"],
    ((5, 1, 0, 9), "lr_positive"): ["not infinite", "무한소", "1inf"],
}

# The rates are 1%, 90% and 95%. Of 1,000 people, 9 and 49.5 test positive, so the PPV is 15.4%.
SCREENING = 90, 10, 495, 9405
WHOLE_PEOPLE = {
    **dict.fromkeys(["9/59", "9/(9+50)", "9 of 59 women", "9/59 = 15.3%", "90/585"], True),
    **dict.fromkeys(["9/59 × 100", "990×0.05=50, 9/(9+50)", "TP=9, FP=50, 9/59"], True),
    **dict.fromkeys(["9/50", "9/63", "1/6", "1/7", "15.3%", "9/59 = 16%", "9+49=59, 9/59"], False),
}
