//! The thresholds by which a loss of chances earns a label, and a game counts as lost.

use wuzi_record::Label;

/// The least loss of chances that earns each label.
const LABELS: [(f32, Label); 3] =
    [(0.30, Label::Blunder), (0.16, Label::Mistake), (0.08, Label::Inaccuracy)];
/// Below this chance a side is as good as lost.
pub(super) const HOPELESS: f32 = 0.04;
/// A game is lost for good once its loser's chances never again reach this.
pub(super) const LOSING: f32 = 0.2;

/// Returns the label that a loss of chances earns.
pub(crate) fn label_for(loss: f32) -> Label {
    LABELS.into_iter().find(|&(least, _)| loss >= least).map_or(Label::Good, |(_, label)| label)
}

/// Returns the least loss of chances that earns a label.
pub(super) fn least_loss(label: Label) -> f32 {
    LABELS.into_iter().find(|&(_, own)| own == label).map_or(0.0, |(least, _)| least)
}
