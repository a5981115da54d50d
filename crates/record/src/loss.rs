//! What each format cannot hold.

use wuzi_rules::{Color, Opening, Rule, Rules, Size};

use crate::formats::{psq, renlib, sgf};
use crate::read::{guess, rule_name};
use crate::{EndingReason, Format, Node, NodeId, Notes, Record, RuleSource, coach_lines};

/// Something that is not in a file that is written, though it is in the records or the old file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// Every game after the first is left out.
    Games,
    Variations,
    Comments,
    Labels,
    /// Set-up stones become opening moves, and the side to move is whoever comes next.
    Setup,
    /// The file needs `--size` to be read.
    Size,
    /// The board is one that Wuzi reads back, and Piskvork does not.
    UnusualSize,
    /// The file needs `--rule` to be read.
    Rule,
    /// The length of the winning line is left out.
    Line,
    /// The players' names are left out, or altered to fit.
    Names,
    /// The title and the date are left out.
    Heading,
    /// A result that the board does not show is left out.
    Result,
    /// The clocks, or the time that moves took, are left out.
    Times,
    Review,
    /// Strict fouls, the score of the series, and the use of hints or undo are left out.
    Settings,
    /// Ranks, the place, the round and other carried properties are left out.
    Details,
    /// The opening rule, the swaps, and the fifth moves that were offered are left out.
    Opening,
    /// This many games of the file that is written over are not whole in the new one.
    Replaced(usize),
    /// The file that is written over holds something that Wuzi could not read.
    Unread,
    /// The file that is written over was read in this encoding, and is written in another.
    Encoding(&'static str),
}

/// Lists the names and values of a node's properties that say something which none of its fields
/// does.
pub(crate) fn carried(node: &Node) -> impl Iterator<Item = (&str, &str)> {
    let properties = node.contents().properties.iter();
    properties
        .filter(|(name, _)| !matches!(*name, "AP" | "N" | "GC" | "OFFERS" | coach_lines::PROPERTY))
}

/// Lists the carried properties of a record's root. The root also keeps the title, date, rule and
/// result as its file spelt them, and those are listed only if they say more than the fields.
pub(crate) fn carried_by_root(record: &Record) -> impl Iterator<Item = (&str, &str)> {
    carried(record.node(NodeId::ROOT)).filter(|&(name, text)| match name {
        "GN" | "DT" => false,
        "RU" => !rule_name::is_understood(text),
        "RE" => !repeats_result(text, record),
        _ => true,
    })
}

/// Returns whether the text of an `RE` property says no more than the record's result does.
fn repeats_result(text: &str, record: &Record) -> bool {
    let Some(stated) = sgf::ending(text) else { return false };
    let Some(result) = record.result() else { return false };
    stated.winner == result.winner
        && (stated.reason == result.reason || stated.reason == EndingReason::Unstated)
}

/// Lists what is lost when records are written in a format, with each kind of loss once.
pub(crate) fn losses(records: &[Record], format: Format) -> Vec<Loss> {
    let games_written = if format == Format::Sgf { records.len() } else { 1 };
    let mut losses = Vec::new();
    if records.len() > games_written {
        losses.push(Loss::Games);
    }
    if format != Format::Wuzi {
        for loss in records.iter().take(games_written).flat_map(|record| lost_from(record, format))
        {
            if !losses.contains(&loss) {
                losses.push(loss);
            }
        }
    }
    losses
}

/// Lists what one record loses in a format other than Wuzi's own.
fn lost_from(record: &Record, format: Format) -> impl Iterator<Item = Loss> {
    let info = &record.info;
    let rules = record.rules();
    let is_psq = format == Format::Psq;
    let is_text = format == Format::Text;
    let is_sgf = format == Format::Sgf;
    let holds_only_moves = is_psq || is_text;

    let any_node = |has: fn(&Notes) -> bool| record.nodes().iter().map(Node::notes).any(has);
    let has_setup = |notes: &Notes| !notes.setup.is_empty() || notes.to_move.is_some();
    let has_usual_line = Rules::with_default_line(rules.size(), rules.rule()) == Ok(rules);
    let has_settings =
        info.strict || info.used_hints || info.used_undo || info.series != Default::default();
    let has_heading = !info.title.is_empty() || !info.date.is_empty();
    let loses_times = info.clock.is_some()
        || (!is_psq && any_node(|notes| notes.spent.is_some()))
        || (!is_sgf && any_node(|notes| notes.time_left.is_some()));
    [
        (Loss::Variations, holds_only_moves && record.leaf_count() > 1),
        (Loss::Comments, holds_only_moves && any_node(|notes| !notes.comment.is_empty())),
        (Loss::Labels, holds_only_moves && any_node(|notes| !notes.labels.is_empty())),
        (Loss::Setup, !is_sgf && any_node(has_setup)),
        (Loss::Size, is_text && rules.size() != Size::STANDARD),
        (Loss::UnusualSize, is_psq && !psq::piskvork_opens(rules.size())),
        (Loss::Rule, loses_rule(record, format)),
        (Loss::Line, !is_sgf && !has_usual_line),
        (Loss::Names, loses_name(record, format)),
        (Loss::Heading, !is_sgf && has_heading),
        (Loss::Result, !is_sgf && info.ending.is_some()),
        (Loss::Times, loses_times),
        (Loss::Review, any_node(|notes| notes.review.is_some())),
        (Loss::Settings, has_settings),
        (Loss::Opening, loses_opening(record, format)),
        (Loss::Details, !is_sgf && loses_properties(record, format)),
    ]
    .into_iter()
    .filter_map(|(loss, is_lost)| is_lost.then_some(loss))
}

fn loses_rule(record: &Record, format: Format) -> bool {
    let source = record.rule_source();
    let differs_from = |usual| record.rules().rule() != usual && source != RuleSource::Guessed;
    match format {
        // These two have no place for a rule, and are read with their usual one.
        Format::Lib => differs_from(Rule::Renju),
        Format::Text => differs_from(Rule::Freestyle),
        _ => source == RuleSource::Assumed && guess::rule_to_state(record).is_none(),
    }
}

fn loses_name(record: &Record, format: Format) -> bool {
    Color::BOTH.into_iter().any(|color| {
        let name = record.info.players[color].export_name();
        match format {
            Format::Text | Format::Lib => !name.is_empty(),
            Format::Psq => psq::fit_name(&name) != name,
            _ => false,
        }
    })
}

fn loses_opening(record: &Record, format: Format) -> bool {
    let opening = &record.opening;
    if format == Format::Sgf {
        // SGF names an opening rule together with the rule, and a guessed rule is not written.
        opening.unconfirmed
            || (opening.rule.is_some() && record.rule_source() == RuleSource::Guessed)
    } else {
        *opening != Opening::default()
    }
}

/// Returns whether the record carries an SGF property that another format has no place for.
fn loses_properties(record: &Record, format: Format) -> bool {
    let is_written = |(name, _): (&str, &str)| match format {
        Format::Lib => renlib::CARRIED.iter().any(|&(_, property)| property == name),
        Format::Psq => name == "RO" && psq::league(record).is_some(),
        _ => false,
    };
    let below_root = record.nodes()[1..].iter().flat_map(carried);
    !carried_by_root(record).chain(below_root).all(is_written)
}
