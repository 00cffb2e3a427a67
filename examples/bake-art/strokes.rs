//! Paints each element of a drawing by itself, so that they can be dealt out to parts.

use resvg::tiny_skia::{IntRect, Pixmap, Rect, Transform};
use resvg::usvg::{Color, Group, Node, Paint, Tree};

/// An ink line this wide or more, with its shape painted later, is a silhouette.
const SILHOUETTE_WIDTH: f32 = 6.0;
const SOLID: u8 = 200;

/// One element, painted.
pub struct Stroke {
    pub pixels: Pixmap,
    /// Where those lie on the canvas.
    pub at: IntRect,
    /// The bounds of its path without the line, in shares of the canvas.
    pub bounds: Rect,
    pub heavy_ink: bool,
}

impl Stroke {
    /// The place on the canvas, counted along its rows, of each pixel that hides what is behind.
    pub fn solid(&self, canvas_width: u32) -> Vec<usize> {
        let (left, width) = (self.at.x() as usize, self.at.width() as usize);
        let mut places = Vec::new();
        for (row, y) in self.pixels.data().chunks(width * 4).zip(self.at.y() as usize..) {
            let solid = (0..width).filter(|x| row[x * 4 + 3] >= SOLID);
            places.extend(solid.map(|x| y * canvas_width as usize + left + x));
        }
        places
    }
}

/// The drawing's elements from back to front, on a canvas of this many pixels.
pub fn paint(tree: &Tree, canvas: IntRect) -> Vec<Stroke> {
    let shares = Transform::from_scale(1.0 / tree.size().width(), 1.0 / tree.size().height());
    let mut strokes = Vec::new();
    walk(tree.root(), &mut |node, parent| strokes.extend(stroke(node, parent, shares, canvas)));
    strokes
}

/// A group that is clipped, faded or filtered is one element.
fn walk(group: &Group, visit: &mut impl FnMut(&Node, Transform)) {
    for node in group.children() {
        match node {
            Node::Group(inner) if !inner.should_isolate() => walk(inner, visit),
            _ => visit(node, group.abs_transform()),
        }
    }
}

fn stroke(node: &Node, parent: Transform, shares: Transform, canvas: IntRect) -> Option<Stroke> {
    let layer = node.abs_layer_bounding_box()?.to_rect();
    let (bounds, reach) = match node {
        Node::Group(group) => {
            let clip = group.clip_path().map(|clip| clip.root().bounding_box());
            let clip = clip.and_then(|clip| clip.transform(group.abs_transform()));
            (clip.unwrap_or(layer), clip.unwrap_or(layer))
        }
        _ => (node.abs_bounding_box(), node.abs_stroke_bounding_box()),
    };
    let to_pixels = shares.post_scale(canvas.width() as f32, canvas.height() as f32);
    let at = reach.transform(to_pixels)?.outset(2.0, 2.0)?.round_out()?.intersect(&canvas)?;
    let mut pixels = Pixmap::new(at.width(), at.height())?;
    // resvg moves the node's layer to the origin, which is undone here.
    let place = to_pixels.post_translate(-at.x() as f32, -at.y() as f32).pre_concat(parent);
    resvg::render_node(node, place.pre_translate(layer.x(), layer.y()), &mut pixels.as_mut())?;
    Some(Stroke { pixels, at, bounds: bounds.transform(shares)?, heavy_ink: is_heavy_ink(node) })
}

fn is_heavy_ink(node: &Node) -> bool {
    let Node::Path(path) = node else { return false };
    let ink = |paint: &Paint| *paint == Paint::Color(Color::new_rgb(0x1A, 0x10, 0x26));
    path.fill().is_none_or(|fill| ink(fill.paint()))
        && path.stroke().is_some_and(|s| ink(s.paint()) && s.width().get() >= SILHOUETTE_WIDTH)
}
