//! A search's progress, in the lines that Yixin-Board shows in its log and on its board.

use wuzi_engine::{Analysis, Variation};
use wuzi_rules::{Point, Size};

use crate::gomocup::lines::point_text;

/// The bits of `INFO show_detail`. The original Yixin-Board would take the second kind for moves.
const MARKS: i64 = 1;
const WIN_RATES: i64 = 2;
/// Yixin-Board copies the line into a buffer of fixed size.
const LONGEST_LINE: usize = 40;

/// The lines for an iteration that has ended. There are none unless the host has asked for them.
pub fn iteration_lines(analysis: &Analysis, size: Size, detail: i64) -> Vec<String> {
    let Some(best) = analysis.lines.first().filter(|_| detail > 0) else { return Vec::new() };
    let Analysis { depth, nodes, lines } = analysis;
    let (score, names) = (best.score, move_names(best, size));
    let mut text = vec![format!("MESSAGE depth {depth} score {score} nodes {nodes} line {names}")];
    if detail & MARKS != 0 {
        let marks = lines.iter().map(|line| point_text(line.moves[0]));
        let marks = marks.flat_map(|point| [format!("POS {point}"), format!("DONE {point}")]);
        let summary = [
            format!("BEST {}", point_text(best.moves[0])),
            format!("VAL {}", score.points()),
            format!("PV {names}"),
        ];
        let all = ["REFRESH".to_owned()].into_iter().chain(marks).chain(summary);
        text.extend(all.map(|words| format!("MESSAGE REALTIME {words}")));
    }
    if detail & WIN_RATES != 0 {
        for (index, line) in lines.iter().enumerate() {
            let points: Vec<String> = line.moves.iter().copied().map(point_text).collect();
            text.extend([
                format!("INFO PV {index}"),
                format!("INFO NUMPV {}", lines.len()),
                format!("INFO DEPTH {depth}"),
                format!("INFO EVAL {}", line.score),
                format!("INFO WINRATE {:.3}", line.score.chance()),
                format!("INFO BESTLINE {}", points.join(" ")),
                "INFO PV DONE".to_owned(),
            ]);
        }
    }
    text
}

/// A line for each of the best moves, in order.
pub fn ranking_lines(analysis: &Analysis, size: Size) -> Vec<String> {
    let text = |(rank, line): (usize, &Variation)| {
        let (point, names) = (point_text(line.moves[0]), move_names(line, size));
        format!("MESSAGE rank {rank} move {point} score {} line {names}", line.score)
    };
    (1..).zip(&analysis.lines).map(text).collect()
}

/// As Yixin-Board labels its board: it sends the row first, so that `x` runs down.
fn move_names(line: &Variation, size: Size) -> String {
    let name = |point: &Point| format!("{}{}", Size::column_name(point.y), size.width() - point.x);
    line.moves.iter().take(LONGEST_LINE).map(name).collect::<Vec<_>>().join(" ")
}
