"""Finds a pretrained model's files, and opens its tokenizer and its ONNX graph."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

WINDOW = 128  # word pieces: the length that our encoders were trained on
OVERLAP = 32
LARGEST_WEIGHT = 63  # seven bits, since eight overflow on processors without VNNI


@dataclass(frozen=True)
class Pretrained:
    hub_name: str
    folder_setting: str  # names a copy, for a server with no internet

    def file(self, name: str) -> Path:
        if folder := os.environ.get(self.folder_setting):
            return Path(folder, name)
        os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
        from huggingface_hub import hf_hub_download, try_to_load_from_cache

        cached = try_to_load_from_cache(self.hub_name, name)
        return Path(cached if isinstance(cached, str) else hf_hub_download(self.hub_name, name))

    def tokenizer(self) -> Any:
        # Left alone, transformers would import the TensorFlow and JAX that Rasa installs.
        os.environ.update(USE_TF="0", USE_FLAX="0", TRANSFORMERS_VERBOSITY="error")
        file = self.file("tokenizer.json")
        from transformers import PreTrainedTokenizerFast

        tokenizer = PreTrainedTokenizerFast(tokenizer_file=str(file)).backend_tokenizer
        tokenizer.no_padding()
        tokenizer.enable_truncation(WINDOW, stride=OVERLAP)
        return tokenizer


def windows_of(text: str, tokenizer: Any) -> list[Any]:
    first = tokenizer.encode(text.encode(errors="replace").decode())  # it refuses half an emoji
    return [first, *first.overflowing]


def open_graph(graph: Path | bytes) -> Any:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # texts are short, so threads cost more than they save
    return onnxruntime.InferenceSession(graph, options)


def unit(vector: np.ndarray) -> np.ndarray:
    return vector / np.sqrt(vector @ vector)
