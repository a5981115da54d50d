//! The study in words: the analysis, what the solver finds, and what a merge leaves out.

use std::time::Duration;

use wuzi_coach::{AnalysisReport, Defence, Defences, chance, moves_to_loss, moves_to_win};
use wuzi_engine::{Attack, Goal, Solution, Variation};
use wuzi_record::LeftOut;
use wuzi_record::text::losses;
use wuzi_rules::Game;
use wuzi_rules::text::side;
use wuzi_words::{Words, shortened, t, two_sentences};

use crate::Win;

/// Words a line's worth to the side to move: a chance, or a win or a loss in so many moves.
pub fn line_value(words: &Words, line: &Variation) -> String {
    match (moves_to_win(line.score), moves_to_loss(line.score)) {
        (Some(moves), _) => t!(words, "win-in", n = moves),
        (_, Some(moves)) => t!(words, "loss-in", n = moves),
        _ => format!("{:.0}%", chance(line.score) * 100.0),
    }
}

/// Words how deep and how long an analysis has searched.
pub fn effort(words: &Words, reading: &AnalysisReport, time: Duration) -> String {
    let nodes = short_count(reading.nodes);
    t!(words, "effort", depth = reading.depth, time = duration(time), nodes = nodes)
}

/// Writes a count in no more than five characters.
pub fn short_count(count: u64) -> String {
    match count {
        ..10_000 => count.to_string(),
        10_000..1_000_000 => format!("{}k", count / 1000),
        1_000_000..100_000_000 => format!("{:.1}M", count as f64 / 1e6),
        _ => format!("{}M", count / 1_000_000),
    }
}

/// Words what the solver has found for the side to move. `is_limited` says that the first move was
/// limited to some points.
pub fn win_found(words: &Words, game: &Game, win: &Win, is_limited: bool) -> String {
    let side = side(words, game.rules(), game.to_move());
    let kind = win_kind(win.goal);
    match &win.solution {
        Solution::Proved { line } => {
            let n = line.len().div_ceil(2);
            let n = if win.is_shortest { n.to_string() } else { t!(words, "at-most", n = n) };
            t!(words, "win-found", side = side, kind = kind, n = n)
        }
        Solution::None if is_limited => t!(words, "win-none-allowed", side = side, kind = kind),
        Solution::None => t!(words, "win-none", side = side, kind = kind),
        Solution::OutOfTime => t!(words, "win-unknown", side = side, kind = kind),
    }
}

/// Words the opponent's threat, and the moves that answer it.
pub fn defences_found(words: &Words, game: &Game, found: &Defences) -> String {
    let side = side(words, game.rules(), !game.to_move());
    let kind = win_kind(found.goal);
    let mut text = match &found.threat {
        Solution::Proved { line } => {
            let line = shortened(&game.size().point_names(line), 44);
            t!(words, "threat-is", side = side, kind = kind, line = line)
        }
        Solution::None => return t!(words, "threat-none", side = side),
        Solution::OutOfTime => return t!(words, "threat-unknown", side = side),
    };
    let kinds = [
        (Defence::Wins, "defences-win"),
        (Defence::Stops, "defences-stop"),
        (Defence::Delays, "defences-delay"),
        (Defence::Unsure, "defences-unsure"),
    ];
    let is_lost =
        found.done == 1.0 && found.moves.iter().all(|&(_, defence)| defence == Defence::Delays);
    if is_lost {
        text = two_sentences(words, text, t!(words, "defences-none"));
    }
    for (wanted, message) in kinds {
        let moves = found.moves.iter().filter(|&&(_, defence)| defence == wanted);
        let points: Vec<_> = moves.map(|&(point, _)| point).collect();
        if !points.is_empty() {
            let points = shortened(&game.size().point_names(&points), 80);
            text = two_sentences(words, text, t!(words, message, points = points));
        }
    }
    text
}

fn win_kind(goal: Goal) -> &'static str {
    if goal.attack == Attack::Fours { "VCF" } else { "VCT" }
}

/// Writes a time as minutes and seconds.
pub fn duration(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

/// Lists what a merge has left out, or returns `None` if it has taken everything.
pub fn left_out_of_merge(words: &Words, left_out: &LeftOut) -> Option<String> {
    let mut list = losses(words, &left_out.losses);
    if left_out.illegal_lines > 0 {
        list += &format!("\n· {}", t!(words, "unmerged-lines", n = left_out.illegal_lines));
    }
    if !left_out.properties.is_empty() {
        let names: Vec<&str> = left_out.properties.iter().map(String::as_str).collect();
        let names = shortened(&names.join(" "), 80);
        list += &format!("\n· {}", t!(words, "unmerged-properties", names = names));
    }
    (!list.is_empty()).then(|| t!(words, "unmerged") + &list)
}
