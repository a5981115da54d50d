//! What each format cannot hold.

use wuzi_rules::{Color, Opening, Rule, Rules, Size};

use super::{
    EndingReason, Format, Node, NodeId, Notes, Record, RuleSource, coach_lines, guess, psq, renlib,
    rule_name, sgf,
};

/// Something that is not in a file that is written, though it is in the records or the old file.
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
    /// Strict fouls, the score of the series, and the use of hints or undo.
    Settings,
    /// Ranks, the place, the round and whatever else a file said that Wuzi carries along.
    Details,
    /// The opening rule, the swaps, and the fifth moves that were offered.
    Opening,
    /// This many games of the file that is written over are not whole in the new one.
    Replaced(usize),
    /// The file that is written over holds something that Wuzi could not read.
    Unread,
    /// The file that is written over was read in this encoding, and is written in another.
    Encoding(&'static str),
}

/// The properties of a node that say something which none of its fields does, as names and values.
pub(super) fn carried(node: &Node) -> impl Iterator<Item = (&str, &str)> {
    let properties = node.contents().properties.iter();
    properties
        .filter(|(name, _)| !matches!(*name, "AP" | "N" | "GC" | "OFFERS" | coach_lines::PROPERTY))
}

/// The same for the root, which also keeps the game's details as its file spelt them.
pub(super) fn carried_by_root(record: &Record) -> impl Iterator<Item = (&str, &str)> {
    carried(record.node(NodeId::ROOT)).filter(|&(name, text)| match name {
        "GN" | "DT" => false,
        "RU" => !rule_name::is_understood(text),
        "RE" => !sgf::ending(text).is_some_and(|said| {
            let own = record.result().filter(|own| own.winner == said.winner);
            own.is_some_and(|own| {
                said.reason == own.reason || said.reason == EndingReason::Unstated
            })
        }),
        _ => true,
    })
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
    let (is_lib, is_sgf, is_flat) =
        (format == Format::Lib, format == Format::Sgf, is_psq || is_text);
    let is_written = |(name, _): (&str, &str)| match format {
        Format::Lib => renlib::CARRIED.iter().any(|&(_, own)| own == name),
        Format::Psq => name == "RO" && psq::league(record).is_some(),
        _ => false,
    };
    let loses_details = || {
        let others = record.nodes()[1..].iter().flat_map(carried);
        !carried_by_root(record).chain(others).all(is_written)
    };
    let usual_rule = if is_lib { Rule::Renju } else { Rule::Freestyle };
    let has_other_rule = rules.rule() != usual_rule && record.rule_source() != RuleSource::Guessed;
    let cannot_state_rule =
        || record.rule_source() == RuleSource::Assumed && guess::rule_to_state(record).is_none();
    let has_opening = record.whole_opening() != Opening::default();
    // SGF names an opening rule together with the rule.
    let cannot_name_opening = record.opening.unconfirmed
        || (record.opening_rule().is_some() && record.rule_source() == RuleSource::Guessed);
    let any = |has: fn(&Notes) -> bool| record.nodes().iter().map(Node::notes).any(has);
    let loses_name = |color| {
        let name = info.players[color].export_name();
        !name.is_empty() && (is_text || is_lib || (is_psq && psq::fit_name(&name) != name))
    };
    let has_settings =
        info.strict || info.used_hints || info.used_undo || info.series != Default::default();
    let has_heading = !info.title.is_empty() || !info.date.is_empty();
    let loses_times = info.clock.is_some()
        || (!is_psq && any(|notes| notes.spent.is_some()))
        || (!is_sgf && any(|notes| notes.time_left.is_some()));
    [
        (Loss::Variations, is_flat && record.leaf_count() > 1),
        (Loss::Comments, is_flat && any(|notes| !notes.comment.is_empty())),
        (Loss::Labels, is_flat && any(|notes| !notes.labels.is_empty())),
        (Loss::Setup, !is_sgf && any(|notes| !notes.setup.is_empty() || notes.to_move.is_some())),
        (Loss::Size, is_text && rules.size() != Size::STANDARD),
        (Loss::UnusualSize, is_psq && !psq::piskvork_opens(rules.size())),
        (Loss::Rule, if is_text || is_lib { has_other_rule } else { cannot_state_rule() }),
        (Loss::Line, !is_sgf && Rules::with_default_line(rules.size(), rules.rule()) != Ok(rules)),
        (Loss::Names, Color::BOTH.into_iter().any(loses_name)),
        (Loss::Heading, !is_sgf && has_heading),
        (Loss::Result, !is_sgf && info.ending.is_some()),
        (Loss::Times, loses_times),
        (Loss::Review, any(|notes| notes.review.is_some())),
        (Loss::Settings, has_settings),
        (Loss::Opening, if is_sgf { cannot_name_opening } else { has_opening }),
        (Loss::Details, !is_sgf && loses_details()),
    ]
    .into_iter()
    .filter_map(|(loss, is_lost)| is_lost.then_some(loss))
}
