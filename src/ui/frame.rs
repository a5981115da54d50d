//! How each screen shares the window between the board and its panel, in layout pixels.

use bevy::prelude::*;
use wuzi_rules::Size;

use super::navigation::Screen;
use super::viewport::{Form, Viewport};

const MARGIN: f32 = 22.0;
/// Menus stay together in the middle of a window that is larger than this.
const MENU_PAGE: Vec2 = Vec2::new(1260.0, 800.0);

const NARROW_MARGIN: f32 = 8.0;
/// In a narrow form: the least that the panel needs under the board, and beside it.
const PANEL_ROOM: Vec2 = Vec2::new(280.0, 216.0);

/// The form for a window of this logical size, and the logical pixels to a layout pixel.
pub fn form_and_scale(window: Vec2, is_for_fingers: bool) -> (Form, f32) {
    // Each form keeps its size between two windows, and scales beyond either.
    let (form, least, most) = match window {
        Vec2 { x: 800.0.., y: 600.0.. } if !is_for_fingers => {
            (Form::Wide, [1000, 750], [1200, 800])
        }
        Vec2 { x, y } if y > x => (Form::Tall, [360, 500], [480, 800]),
        _ => (Form::Low, [560, 270], [900, 560]),
    };
    let fit = |size: [u32; 2]| (window / UVec2::from(size).as_vec2()).min_element();
    let scale = fit(most).max(fit(least).min(1.0));
    // Each size of text costs an atlas, so there are only so many.
    (form, ((scale * 20.0 + 0.01).floor() / 20.0).max(0.25))
}

pub struct ScreenLayout {
    /// Empty on a screen without a board.
    pub board: Rect,
    pub panel: Rect,
}

impl ScreenLayout {
    pub fn new(screen: Screen, viewport: &Viewport) -> Self {
        let window = viewport.window / viewport.unit;
        if viewport.is_narrow() {
            return Self::narrow(screen, window, viewport.form);
        }
        let page = Rect::from_center_size(window / 2.0, window.min(MENU_PAGE));
        let page =
            Rect::from_corners(page.min + Vec2::new(48.0, 34.0), page.max - Vec2::new(44.0, 34.0));
        let beside = |width: f32| Self {
            panel: Rect::new(page.min.x, page.min.y, page.min.x + width, page.max.y),
            board: Rect::new(
                page.min.x + width + 44.0,
                page.min.y + 36.0,
                page.max.x,
                page.max.y - 36.0,
            ),
        };
        match screen {
            Screen::Board => Self::playing(window, viewport.size),
            Screen::Start => beside(440.0),
            Screen::Setup | Screen::More | Screen::PlayOn | Screen::Settings => beside(520.0),
            _ => {
                let panel =
                    Rect::from_center_size(page.center(), page.size().min(Vec2::new(940.0, 800.0)));
                Self { board: Rect::default(), panel }
            }
        }
    }

    /// A menu has no board beside it.
    fn narrow(screen: Screen, window: Vec2, form: Form) -> Self {
        let page = Rect::from_corners(Vec2::ZERO, window).inflate(-NARROW_MARGIN);
        let whole = page.inflate(NARROW_MARGIN / 2.0);
        let room = (whole.size() - PANEL_ROOM - 1.5 * NARROW_MARGIN).max(Vec2::ONE);
        let (board, panel_corner) = match (screen, form) {
            (Screen::Board, Form::Tall) => {
                let corner = whole.max.with_y(whole.min.y + room.y.min(whole.width()));
                (Rect { max: corner, ..whole }, page.min.with_y(corner.y + NARROW_MARGIN))
            }
            (Screen::Board, _) => {
                let corner = whole.max.with_x(whole.min.x + room.x.min(whole.height()));
                (Rect { max: corner, ..whole }, page.min.with_x(corner.x + NARROW_MARGIN))
            }
            _ => (Rect::default(), page.min),
        };
        Self { board, panel: Rect { min: panel_corner, ..page } }
    }

    /// The board takes no more width than it can use, and the two stay side by side in the middle.
    fn playing(window: Vec2, size: Size) -> Self {
        let panel = if window.x < 1150.0 { 350.0 } else { 376.0 };
        let room = (window - Vec2::new(panel + 3.0 * MARGIN, 2.0 * MARGIN)).max(Vec2::ONE);
        let aspect = (f32::from(size.width()) / f32::from(size.height())).max(1.0);
        let width = if size.width() > 26 { room.x } else { room.x.min(room.y * aspect) };
        let left = MARGIN + (room.x - width) / 2.0;
        let center = Vec2::new(left + width + MARGIN + panel / 2.0, window.y / 2.0);
        Self {
            board: Rect::new(left, MARGIN, left + width, MARGIN + room.y),
            panel: Rect::from_center_size(center, Vec2::new(panel, room.y.min(900.0))),
        }
    }
}
