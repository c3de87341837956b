"""What the pages say for themselves."""

WORDS = {
    "en": {
        "name": "English",
        "course": "How to judge a classifier",
        "about": "Short lessons on the confusion matrix and the metrics that come from it. "
        "Predict, drag, and check your answer.",
        "code": "Code",
        "show": "Show",
        "previous": "Previous",
        "next": "Next",
        "missing": "Shown only in Jupyter: {name}",
    },
    "ko": {
        "name": "한국어",
        "course": "분류 모델을 평가하는 법",
        "about": "혼동 행렬과 그로부터 계산하는 지표를 다루는 짧은 강의입니다. "
        "먼저 예상하고, 슬라이더를 움직여 본 다음, 답을 확인합니다.",
        "code": "코드",
        "show": "펼치기",
        "previous": "이전",
        "next": "다음",
        "missing": "Jupyter에서만 볼 수 있습니다: {name}",
    },
}
