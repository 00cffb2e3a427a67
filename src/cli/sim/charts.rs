//! Small SVG charts that sit in table cells, each beside its number.

use super::stats::Estimate;

const HEIGHT: f64 = 16.0;
/// Room at each end for a dot that lies on the edge of the scale.
const MARGIN: f64 = 5.0;

/// How values map to a chart's width.
#[derive(Clone, Copy)]
pub struct Scale {
    pub least: f64,
    pub most: f64,
    pub width: f64,
}

impl Scale {
    /// From zero to the largest of some values.
    pub fn fitting(values: impl IntoIterator<Item = f64>, width: f64) -> Self {
        Self { least: 0.0, most: values.into_iter().fold(1.0, f64::max), width }
    }

    fn x(&self, value: f64) -> f64 {
        let share = ((value - self.least) / (self.most - self.least)).clamp(0.0, 1.0);
        MARGIN + share * (self.width - 2.0 * MARGIN)
    }

    fn svg(&self, colour: &str, shapes: &str) -> String {
        let (width, track) = (self.width, self.span(self.least, self.most, 12.0, 0.1));
        format!(
            "<svg class=\"{colour}\" width=\"{width}\" height=\"{HEIGHT}\" aria-hidden=\"true\">\
             {track}{shapes}</svg>"
        )
    }

    fn span(&self, from: f64, to: f64, height: f64, opacity: f64) -> String {
        let (x, y, width) = (self.x(from), (HEIGHT - height) / 2.0, self.x(to) - self.x(from));
        format!(
            "<rect x=\"{x:.1}\" y=\"{y}\" width=\"{width:.1}\" height=\"{height}\" rx=\"2\" \
             opacity=\"{opacity}\"/>"
        )
    }

    pub fn bar(&self, colour: &str, value: f64) -> String {
        self.svg(colour, &self.span(self.least, value, 12.0, 0.9))
    }

    /// A dot on a whisker, with a tick at the middle of the scale.
    pub fn interval(&self, colour: &str, estimate: Estimate) -> String {
        let (middle, dot) = (self.width / 2.0 - 0.5, self.x(estimate.value));
        let whisker = self.span(estimate.low, estimate.high, 4.0, 0.65);
        let shapes = format!(
            "<rect class=\"dim\" x=\"{middle}\" width=\"1\" height=\"{HEIGHT}\"/>{whisker}\
             <circle cx=\"{dot:.1}\" cy=\"8\" r=\"4.5\"/>"
        );
        self.svg(colour, &shapes)
    }
}
