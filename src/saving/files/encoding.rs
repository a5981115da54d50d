//! Reads the open file again in an encoding that the player chooses, when its text is garbled.

use bevy::prelude::*;
use encoding_rs::{BIG5, EUC_KR, GBK, SHIFT_JIS, UTF_8, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use wuzi_record::Encoding;
use wuzi_words::t;

use super::read::{FileLoader, Read, ReadPurpose};
use crate::game::board::Board;
use crate::text;
use crate::ui::intent::Then;
use crate::ui::navigation::{Go, Overlay};
use crate::ui::sizes::{font, space};
use crate::ui::{AddViews, Dialog, El, Ui, cancel_button};

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(view).add_observer(read_again);
}

const DIALOG_WIDTH: f32 = 560.0;

fn view(ui: &Ui) -> Option<Dialog> {
    if ui.navigation().overlay != Overlay::Encoding {
        return None;
    }
    let in_use = ui.board().replay().and_then(|replay| replay.source()?.encoding);
    let button = |(message, encoding)| {
        ui.button(message).chosen(in_use == Some(encoding)).on(Go::CLOSE.then(ReadAgain(encoding)))
    };
    let rows = [
        [("encoding-gbk", GBK), ("encoding-big5", BIG5)],
        [("encoding-shift-jis", SHIFT_JIS), ("encoding-euc-kr", EUC_KR)],
        [("encoding-cyrillic", WINDOWS_1251), ("encoding-central", WINDOWS_1250)],
        [("encoding-western", WINDOWS_1252), ("encoding-utf-8", UTF_8)],
    ];
    let content = vec![
        ui.text(t!(ui, "choose-encoding"), font::BODY),
        El::column(space::NORMAL).children(rows.map(|row| ui.buttons(row.map(button)))),
        cancel_button(ui),
    ];
    Some(Dialog { width: DIALOG_WIDTH, content })
}

/// Reads the open file again, in this encoding.
#[derive(Event, Clone)]
struct ReadAgain(Encoding);

fn read_again(event: On<ReadAgain>, mut reader: FileLoader, board: Res<Board>) {
    let Some(replay) = board.replay() else { return };
    let Some(mut snapshot) = replay.snapshot().cloned() else { return };
    snapshot.source.encoding = Some(event.0);
    let name = text::file_name(&snapshot.source.path);
    reader.start(name, Read::Snapshot(snapshot), ReadPurpose::Replace(replay.file_id()));
}
