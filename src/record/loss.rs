//! What each format cannot hold.

use super::{Format, Node, Notes, Record, psq};
use crate::rules::{Color, Rule, Rules, Size};

/// Something in the records that is not in the file written from them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// Every game after the first.
    Games,
    Variations,
    Comments,
    Labels,
    /// The stones are there, as opening moves; the side to move is whoever comes next.
    Setup,
    /// The file needs `--size` to be read.
    Size,
    /// The board is one that Wuzi reads back, and Piskvork does not.
    UnusualSize,
    /// The file needs `--rule` to be read.
    Rule,
    /// The length of the winning line.
    Line,
    /// The players' names are left out, or altered to fit.
    Names,
    /// The title and the date.
    Heading,
    /// A result that the board does not show.
    Result,
    /// The clocks, or the time that moves took.
    Times,
    Review,
    /// Swap2 choices, strict fouls, the score of the series, and the use of hints or undo.
    Settings,
}

/// Each kind of loss once, for the games that a format has room for.
pub(super) fn losses(records: &[Record], format: Format) -> Vec<Loss> {
    let room = if format == Format::Sgf { records.len() } else { 1 };
    let mut losses = Vec::from_iter((records.len() > room).then_some(Loss::Games));
    if format != Format::Wuzi {
        for loss in records.iter().take(room).flat_map(|record| lost_from(record, format)) {
            if !losses.contains(&loss) {
                losses.push(loss);
            }
        }
    }
    losses
}

fn lost_from(record: &Record, format: Format) -> impl Iterator<Item = Loss> {
    let (info, rules) = (&record.info, record.rules());
    let (is_psq, is_text) = (format == Format::Psq, format == Format::Text);
    let is_flat = is_psq || is_text;
    let any = |has: fn(&Notes) -> bool| record.nodes().iter().map(Node::notes).any(has);
    let loses_name = |color| {
        let name = info.players[color].export_name();
        !name.is_empty() && (is_text || (is_psq && psq::fit_name(&name) != name))
    };
    let has_settings = info.swap2.is_some()
        || info.strict
        || info.used_hints
        || info.used_undo
        || info.series != Default::default();
    let loses_times = info.clock.is_some()
        || (!is_psq && any(|notes| notes.spent.is_some()))
        || (is_flat && any(|notes| notes.time_left.is_some()));
    [
        (Loss::Variations, is_flat && record.leaf_count() > 1),
        (Loss::Comments, is_flat && any(|notes| !notes.comment.is_empty())),
        (Loss::Labels, is_flat && any(|notes| !notes.labels.is_empty())),
        (Loss::Setup, is_flat && any(|notes| !notes.setup.is_empty() || notes.to_move.is_some())),
        (Loss::Size, is_text && rules.size() != Size::STANDARD),
        (Loss::UnusualSize, is_psq && !psq::piskvork_opens(rules.size())),
        (Loss::Rule, is_text && rules.rule() != Rule::Freestyle),
        (Loss::Line, is_flat && Rules::with_default_line(rules.size(), rules.rule()) != Ok(rules)),
        (Loss::Names, Color::BOTH.into_iter().any(loses_name)),
        (Loss::Heading, is_flat && !(info.title.is_empty() && info.date.is_empty())),
        (Loss::Result, is_flat && info.ending.is_some()),
        (Loss::Times, loses_times),
        (Loss::Review, any(|notes| notes.review.is_some())),
        (Loss::Settings, has_settings),
    ]
    .into_iter()
    .filter_map(|(loss, is_lost)| is_lost.then_some(loss))
}
