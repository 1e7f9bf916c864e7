"""Patient activation, with a reason: the explainable model of ExTRA (Rawsthorne et al. 2020)."""

from bot.language.activation.examples import Example
from bot.language.activation.labels import LEVEL_NAMES, LEVELS, Activation, Interaction
from bot.language.activation.model import Model, activation, load_activation, train_activation
from bot.language.activation.tree import Branch, Node

__all__ = [
    "LEVELS",
    "LEVEL_NAMES",
    "Activation",
    "Branch",
    "Example",
    "Interaction",
    "Model",
    "Node",
    "activation",
    "load_activation",
    "train_activation",
]
