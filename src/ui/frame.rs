//! How each screen shares the window between the board and its panel, in layout pixels.

use bevy::prelude::*;
use wuzi_rules::Size;

use super::navigation::Screen;
use super::viewport::{Form, Viewport};

/// The margin round the board and its panel, and the gap between them.
const MARGIN: f32 = 22.0;
/// Menus stay together in the middle of a window that is larger than this.
const MENU_PAGE: Vec2 = Vec2::new(1260.0, 800.0);
const MENU_MARGIN_TOP_LEFT: Vec2 = Vec2::new(48.0, 34.0);
const MENU_MARGIN_BOTTOM_RIGHT: Vec2 = Vec2::new(44.0, 34.0);
/// The gap between a menu and the board beside it, and the margin above and below that board.
const PREVIEW_GAP: f32 = 44.0;
const PREVIEW_MARGIN: f32 = 36.0;
const START_MENU_WIDTH: f32 = 480.0;
const SETUP_MENU_WIDTH: f32 = 520.0;
/// The largest size of a menu that has no board beside it.
const MAX_LONE_MENU: Vec2 = Vec2::new(940.0, 800.0);
/// The path is wider, since a chapter's steps stand in one row.
const MAX_PATH: Vec2 = Vec2::new(1120.0, 800.0);

const PANEL_WIDTH: f32 = 376.0;
/// The panel beside the board is slimmer in a window that is narrower than `SMALL_WINDOW_WIDTH`.
const SLIM_PANEL_WIDTH: f32 = 350.0;
const SMALL_WINDOW_WIDTH: f32 = 1150.0;
const MAX_PANEL_HEIGHT: f32 = 900.0;
/// A board with more columns than this takes all the width that there is.
const MANY_COLUMNS: u8 = 26;

const NARROW_MARGIN: f32 = 8.0;
/// The width that a narrow form's panel needs beside the board, and the height that it needs under it.
const PANEL_ROOM: Vec2 = Vec2::new(280.0, 216.0);

/// The height of a local game's first row in a narrow form.
pub const HEADER_HEIGHT: f32 = 50.0;
const HEADER_GAP: f32 = 2.0;

/// The smallest window that has the wide form, in logical pixels.
const MIN_WIDE_WINDOW: Vec2 = Vec2::new(800.0, 600.0);
/// The scale moves in steps of one in this many, because each size of text costs an atlas.
const SCALE_STEPS: f32 = 20.0;
const MIN_SCALE: f32 = 0.25;

/// Larger text multiplies the scale by this. A window that was wide has room for more, and needs
/// more, since the narrow forms have smaller headings.
const LARGER_TEXT_ZOOM: f32 = 1.2;
const WIDE_LARGER_TEXT_ZOOM: f32 = 1.4;

/// Returns the form for a window of this logical size, and the logical pixels in a layout pixel.
pub fn form_and_scale(window: Vec2, is_for_fingers: bool, has_larger_text: bool) -> (Form, f32) {
    let narrow_form = if window.y > window.x { Form::Tall } else { Form::Low };
    let is_wide = window.cmpge(MIN_WIDE_WINDOW).all() && !is_for_fingers;
    let form = if is_wide { Form::Wide } else { narrow_form };
    // Each form keeps its scale between two sizes of window, and shrinks or grows beyond them.
    let [smallest, largest] = match form {
        Form::Wide => [Vec2::new(1000.0, 750.0), Vec2::new(1200.0, 800.0)],
        Form::Tall => [Vec2::new(360.0, 500.0), Vec2::new(480.0, 800.0)],
        Form::Low => [Vec2::new(560.0, 270.0), Vec2::new(900.0, 560.0)],
    };
    let shrunk = (window / smallest).min_element().min(1.0);
    let grown = (window / largest).min_element();
    // Larger text enlarges everything but the board. Only the narrow forms scroll what lacks room.
    let (form, zoom) = match (has_larger_text, is_wide) {
        (false, _) => (form, 1.0),
        (true, false) => (narrow_form, LARGER_TEXT_ZOOM),
        (true, true) => (narrow_form, WIDE_LARGER_TEXT_ZOOM),
    };
    let steps = (grown.max(shrunk) * zoom * SCALE_STEPS + 0.01).floor();
    (form, (steps / SCALE_STEPS).max(MIN_SCALE))
}

/// Where a screen has its board and its panel.
pub struct ScreenLayout {
    /// The room for the board, which is empty on a screen without one.
    pub board: Rect,
    pub panel: Rect,
    /// The row above the board, on an upright phone that has room for one.
    pub header: Option<Rect>,
}

impl ScreenLayout {
    pub fn new(screen: Screen, viewport: &Viewport) -> Self {
        let window = viewport.window / viewport.unit;
        if viewport.is_narrow() {
            return Self::narrow(screen, window, viewport);
        }
        match screen {
            Screen::Board => Self::playing(window, viewport.size),
            Screen::Start => Self::menu_with_preview(window, START_MENU_WIDTH),
            Screen::Setup | Screen::TwoPlayers | Screen::PlayOn | Screen::Settings => {
                Self::menu_with_preview(window, SETUP_MENU_WIDTH)
            }
            _ => {
                let page = menu_page(window);
                let largest = if screen == Screen::Train { MAX_PATH } else { MAX_LONE_MENU };
                let panel = Rect::from_center_size(page.center(), page.size().min(largest));
                Self { board: Rect::default(), panel, header: None }
            }
        }
    }

    /// Puts a menu of this width at the left, and the board at its right.
    fn menu_with_preview(window: Vec2, width: f32) -> Self {
        let Rect { min, max } = menu_page(window);
        let board_left = min.x + width + PREVIEW_GAP;
        Self {
            panel: Rect::new(min.x, min.y, min.x + width, max.y),
            board: Rect::new(board_left, min.y + PREVIEW_MARGIN, max.x, max.y - PREVIEW_MARGIN),
            header: None,
        }
    }

    /// Lays out a narrow form, in which a menu has no board beside it.
    fn narrow(screen: Screen, window: Vec2, viewport: &Viewport) -> Self {
        let mut panel = Rect::from_corners(Vec2::ZERO, window).inflate(-NARROW_MARGIN);
        if screen != Screen::Board {
            return Self { board: Rect::default(), panel, header: None };
        }
        let mut board = panel.inflate(NARROW_MARGIN / 2.0);
        let room = (board.size() - PANEL_ROOM - 1.5 * NARROW_MARGIN).max(Vec2::ONE);
        let mut header = None;
        if viewport.form == Form::Tall {
            if viewport.wants_header && room.y - HEADER_HEIGHT - HEADER_GAP >= board.width() {
                let bottom = board.min.y + HEADER_HEIGHT;
                header = Some(Rect::new(panel.min.x, board.min.y, panel.max.x, bottom));
                board.min.y = bottom + HEADER_GAP;
            }
            board.max.y = board.min.y + room.y.min(board.width());
            panel.min.y = board.max.y + NARROW_MARGIN;
        } else {
            board.max.x = board.min.x + room.x.min(board.height());
            panel.min.x = board.max.x + NARROW_MARGIN;
        }
        Self { board, panel, header }
    }

    /// Centres the board and its panel side by side. The board takes no more width than it can use.
    fn playing(window: Vec2, size: Size) -> Self {
        let panel = if window.x < SMALL_WINDOW_WIDTH { SLIM_PANEL_WIDTH } else { PANEL_WIDTH };
        let room = (window - Vec2::new(panel + 3.0 * MARGIN, 2.0 * MARGIN)).max(Vec2::ONE);
        let aspect = (f32::from(size.width()) / f32::from(size.height())).max(1.0);
        let width = if size.width() > MANY_COLUMNS { room.x } else { room.x.min(room.y * aspect) };
        let left = MARGIN + (room.x - width) / 2.0;
        let center = Vec2::new(left + width + MARGIN + panel / 2.0, window.y / 2.0);
        Self {
            board: Rect::new(left, MARGIN, left + width, MARGIN + room.y),
            panel: Rect::from_center_size(center, Vec2::new(panel, room.y.min(MAX_PANEL_HEIGHT))),
            header: None,
        }
    }
}

/// Returns the part of the window that a menu and its board may use.
fn menu_page(window: Vec2) -> Rect {
    let page = Rect::from_center_size(window / 2.0, window.min(MENU_PAGE));
    Rect::from_corners(page.min + MENU_MARGIN_TOP_LEFT, page.max - MENU_MARGIN_BOTTOM_RIGHT)
}
