//! The picture that a chat app shows for a pasted link. Few of them take SVG.

use axum::extract::State;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use misere_rules::{Mark, Position};
use tiny_skia::{Color, LineCap, Paint, PathBuilder, Pixmap, Rect, Stroke, Transform};

use crate::http::{Error, Limit, Result, Shared, Visit};
use crate::ids::TableId;
use crate::pages::diagram::{corner, strikes};

pub const WIDTH: u32 = 1200;
pub const HEIGHT: u32 = 630;
const BOARD: f32 = 540.0;

// The light palette of `base.css`.
const PAPER: u32 = 0xe9e2d5;
const SURFACE: u32 = 0xfffdf9;
const INK: u32 = 0x26221d;
const X: u32 = 0xc2401f;
const O: u32 = 0x116b86;

pub async fn preview(State(app): Shared, visit: Visit, id: TableId) -> Result<Response> {
    app.limits.check(Limit::Analyses, visit.client)?;
    let position =
        app.service.tables.look_at(id, None).await?.stored().table.round().game().position();
    let png = app.service.analyst.in_turn(visit.asker(), move || draw(position)).await?;
    let png = png.ok_or_else(|| Error::Internal("cannot draw a preview".into()))?;
    Ok(([(CONTENT_TYPE, "image/png"), (CACHE_CONTROL, "max-age=60")], png).into_response())
}

fn colour(rgb: u32) -> Color {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color::from_rgba8(red, green, blue, 255)
}

fn paint(rgb: u32) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(colour(rgb));
    paint
}

fn draw(position: Position) -> Option<Vec<u8>> {
    let (size, mut picture) = (position.rules().size(), Pixmap::new(WIDTH, HEIGHT)?);
    picture.fill(colour(PAPER));
    let scale = BOARD / f32::from(size.side());
    let [left, top] = [WIDTH, HEIGHT].map(|length| (length as f32 - BOARD) / 2.0);
    let units = Transform::from_row(scale, 0.0, 0.0, scale, left, top);

    let [mut crosses, mut rings, mut lines] = [(); 3].map(|()| PathBuilder::new());
    let segment = |path: &mut PathBuilder, [from, to]: [(f32, f32); 2]| {
        path.move_to(from.0, from.1);
        path.line_to(to.0, to.1);
    };
    for cell in size.cells().iter() {
        let (x, y) = corner(position, cell);
        let (x, y) = (f32::from(x), f32::from(y));
        picture.fill_rect(
            Rect::from_xywh(x + 0.03, y + 0.03, 0.94, 0.94)?,
            &paint(SURFACE),
            units,
            None,
        );
        match position.mark_at(cell) {
            Some(Mark::O) => rings.push_circle(x + 0.5, y + 0.5, 0.24),
            Some(Mark::X) => {
                segment(&mut crosses, [(x + 0.29, y + 0.29), (x + 0.71, y + 0.71)]);
                segment(&mut crosses, [(x + 0.71, y + 0.29), (x + 0.29, y + 0.71)]);
            }
            None => {}
        }
    }
    strikes(&position).into_iter().for_each(|ends| segment(&mut lines, ends));
    for (path, rgb, width) in [(crosses, X, 0.1), (rings, O, 0.1), (lines, INK, 0.06)] {
        let stroke = Stroke { width, line_cap: LineCap::Round, ..Stroke::default() };
        if let Some(path) = path.finish() {
            picture.stroke_path(&path, &paint(rgb), &stroke, units, None);
        }
    }
    picture.encode_png().ok()
}
