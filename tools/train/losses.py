"""How far a network's output is from the games' own labels, or from a teacher's."""

import torch
import torch.nn.functional as F
from batch import Batch
from pool import Labels
from torch import Tensor

# The fitted evaluation's points to one unit of log odds.
FITTED_SCALE = 200
# The rating of a point that is not a move.
NEVER = -1e4
# A lost position's moves matter little. Below this chance they count for less, down to this share of others.
HOPELESS = 0.1


def log_policy(ratings: Tensor, batch: Batch) -> Tensor:
    return ratings.masked_fill(~batch.offered, NEVER).log_softmax(2)


def mean(numbers: Tensor, weights: Tensor) -> Tensor:
    return (numbers * weights).sum() / weights.sum().clamp(min=1)


def cross_entropy(log_odds: Tensor, chances: Tensor) -> Tensor:
    return F.binary_cross_entropy_with_logits(log_odds, chances, reduction="none")


def against_games(values: Tensor, ratings: Tensor, batch: Batch) -> Tensor:
    """The cross-entropies of the value, the policy and the fitted value, and the first choices' share."""
    has_target, has_best = batch.is_real & (batch.target >= 0), batch.is_real & (batch.best >= 0)
    target, policy = batch.target.clamp(min=0), log_policy(ratings, batch)
    surprises = -policy.gather(2, batch.best.clamp(min=0)[..., None]).squeeze(2)
    return torch.stack(
        [
            mean(cross_entropy(values, target), has_target),
            mean(surprises, has_best),
            mean(cross_entropy(batch.fitted / FITTED_SCALE, target), has_target),
            mean(policy.argmax(2) == batch.best, has_best),
        ]
    )


def describe(measures: list[Tensor]) -> str:
    """Words the mean of some results of `against_games`."""
    value, policy, fitted, first = torch.stack(measures).mean(0).tolist()
    return f"value {value:.4f} (fitted {fitted:.4f}), policy {policy:.4f}, first choice {first:.1%}"


def against_teacher(values: Tensor, ratings: Tensor, batch: Batch, labels: Labels) -> Tensor:
    """The divergences of the value and of the policy from the teacher's."""
    chances = labels.values.sigmoid()
    value = cross_entropy(values, chances) - cross_entropy(labels.values, chances)
    taught = log_policy(labels.ratings, batch)
    policy = (taught.exp() * (taught - log_policy(ratings, batch))).sum(2)
    importance = (chances / HOPELESS).clamp(HOPELESS, 1)
    return torch.stack([mean(value, batch.is_real), mean(policy, batch.is_real * importance)])
