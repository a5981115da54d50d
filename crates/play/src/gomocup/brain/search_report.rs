//! What a search has found, in the lines that Yixin-Board shows in its log and on its board.

use wuzi_engine::{Analysis, Variation};
use wuzi_rules::{Point, Size};

use crate::gomocup::lines::point_text;

/// The bit of `INFO show_detail` that asks for marks on the board.
const MARKS: i64 = 1;
/// The bit of `INFO show_detail` that asks for win rates. The original Yixin-Board would take
/// those lines for moves.
const WIN_RATES: i64 = 2;
/// The most moves of a variation that are named. Yixin-Board copies them into a fixed buffer.
const LONGEST_VARIATION: usize = 40;

/// Returns the lines for an iteration that has ended. There are none unless the host has asked for
/// them with `detail`.
pub fn iteration_lines(analysis: &Analysis, size: Size, detail: i64) -> Vec<String> {
    if detail <= 0 {
        return Vec::new();
    }
    let Some(best) = analysis.lines.first() else { return Vec::new() };
    let Analysis { depth, nodes, .. } = analysis;
    let score = best.score;
    let names = move_names(best, size);
    let mut lines = vec![format!("MESSAGE depth {depth} score {score} nodes {nodes} line {names}")];
    if detail & MARKS != 0 {
        lines.extend(mark_lines(analysis, best, size));
    }
    if detail & WIN_RATES != 0 {
        lines.extend(win_rate_lines(analysis));
    }
    lines
}

/// Returns the lines that mark each move that was searched, and then the best.
fn mark_lines(analysis: &Analysis, best: &Variation, size: Size) -> Vec<String> {
    let mut lines = vec!["MESSAGE REALTIME REFRESH".to_owned()];
    for variation in &analysis.lines {
        let point = point_text(variation.moves[0]);
        lines.push(format!("MESSAGE REALTIME POS {point}"));
        lines.push(format!("MESSAGE REALTIME DONE {point}"));
    }
    lines.push(format!("MESSAGE REALTIME BEST {}", point_text(best.moves[0])));
    lines.push(format!("MESSAGE REALTIME VAL {}", best.score.points()));
    lines.push(format!("MESSAGE REALTIME PV {}", move_names(best, size)));
    lines
}

/// Returns the lines that give each variation with its win rate.
fn win_rate_lines(analysis: &Analysis) -> Vec<String> {
    let mut lines = Vec::new();
    for (index, variation) in analysis.lines.iter().enumerate() {
        let points: Vec<String> = variation.moves.iter().copied().map(point_text).collect();
        lines.extend([
            format!("INFO PV {index}"),
            format!("INFO NUMPV {}", analysis.lines.len()),
            format!("INFO DEPTH {}", analysis.depth),
            format!("INFO EVAL {}", variation.score),
            format!("INFO WINRATE {:.3}", variation.score.chance()),
            format!("INFO BESTLINE {}", points.join(" ")),
            "INFO PV DONE".to_owned(),
        ]);
    }
    lines
}

/// Returns a line for each of the best moves, in order.
pub fn ranking_lines(analysis: &Analysis, size: Size) -> Vec<String> {
    let mut lines = Vec::new();
    for (rank, variation) in (1..).zip(&analysis.lines) {
        let point = point_text(variation.moves[0]);
        let score = variation.score;
        let names = move_names(variation, size);
        lines.push(format!("MESSAGE rank {rank} move {point} score {score} line {names}"));
    }
    lines
}

/// Names a variation's moves as Yixin-Board labels its board. It sends the row first, so `x` runs
/// down the board and `y` across it.
fn move_names(variation: &Variation, size: Size) -> String {
    let name = |point: &Point| format!("{}{}", Size::column_name(point.y), size.width() - point.x);
    let names: Vec<String> = variation.moves.iter().take(LONGEST_VARIATION).map(name).collect();
    names.join(" ")
}
