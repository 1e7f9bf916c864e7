"""How a message bears on its antecedent: the full label set of Xue, Su and Jeong (2016)."""

from bot.coaching.vocabulary import Word


class Relation(Word):
    ACCEPT = "accept"
    REJECT = "reject"
    ACKNOWLEDGE = "acknowledge"
    NON_UNDERSTANDING = "non_understanding"
    REQUEST = "request"
    SUGGESTION = "suggestion"
    QUESTION = "question"
    ANSWER = "answer"
    HOLD = "hold"
    FEEDBACK = "feedback"

    CAUSE = "cause"
    RESULT = "result"
    CONDITION = "condition"
    ELABORATION = "elaboration"
    DERIVATIVE_QUESTION = "derivative_question"
    DERIVATIVE_SUGGESTION = "derivative_suggestion"
    DERIVATIVE_REQUEST = "derivative_request"
    CONCESSION = "concession"
    ALTERNATIVE = "alternative"
    COMPLETION = "completion"
    REFLEXIVE_FEEDBACK = "reflexive_feedback"
    CORRECTION = "correction"

    TOPIC_INTRODUCTION = "topic_introduction"
    ATTENTION_GETTER = "attention_getter"
    SOCIAL_OBLIGATION = "social_obligation"
    OTHER = "other"


def _between(first: Relation, last: Relation) -> frozenset[Relation]:
    order = list(Relation)
    return frozenset(order[order.index(first) : order.index(last) + 1])


UNLINKED = _between(Relation.TOPIC_INTRODUCTION, Relation.OTHER)
_TO_EITHER = UNLINKED - {Relation.TOPIC_INTRODUCTION}
TO_OTHER_SPEAKER = _between(Relation.ACCEPT, Relation.FEEDBACK) | _TO_EITHER
TO_OWN_MESSAGE = _between(Relation.CAUSE, Relation.CORRECTION) | _TO_EITHER
