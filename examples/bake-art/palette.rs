//! Reduces a picture to a palette. Colours are compared premultiplied, as the game draws them.

use resvg::tiny_skia::Pixmap;
use std::collections::{BTreeMap, HashMap};

type Rgba = [u8; 4];
type Mean = [f32; 4];

/// A colour of the picture and how much it matters.
type Sample = (Rgba, f32);

const REFINEMENTS: usize = 3;
/// An ordered pattern compresses far better than error diffusion.
const BAYER: [[i16; 2]; 2] = [[-2, 1], [2, -1]];

/// The palette, in straight alpha, and each pixel's index in it.
pub fn reduce(image: &Pixmap, colors: usize, dither: bool) -> (Vec<Rgba>, Vec<u8>) {
    let pixels = image.data().as_chunks::<4>().0;
    let samples = histogram(pixels);
    // Clear pixels get an entry of their own, so that nothing tints them.
    let mut palette = vec![[0.0; 4]];
    palette.extend(refine(split(samples.clone(), colors - 1), &samples));

    let width = image.width() as usize;
    let mut known = HashMap::new();
    let indices = pixels.iter().enumerate().map(|(i, &pixel)| {
        let nudge = if dither && pixel[3] == 255 { BAYER[i / width % 2][i % width % 2] } else { 0 };
        let shift = |value: u8| (i16::from(value) + nudge).clamp(0, 255) as u8;
        let color = [shift(pixel[0]), shift(pixel[1]), shift(pixel[2]), pixel[3]];
        *known.entry(color).or_insert_with(|| nearest(&palette, color) as u8)
    });
    let indices = indices.collect();
    (palette.into_iter().map(straight).collect(), indices)
}

fn histogram(pixels: &[Rgba]) -> Vec<Sample> {
    let mut counts = BTreeMap::new();
    for run in pixels.chunk_by(|a, b| a == b).filter(|run| run[0][3] > 0) {
        *counts.entry(run[0]).or_insert(0) += run.len();
    }
    // Wide areas count for less than their size, or a sky would take the whole palette.
    counts.into_iter().map(|(color, count)| (color, (count as f32).powf(0.75))).collect()
}

fn mean(samples: &[Sample]) -> Mean {
    let total: f64 = samples.iter().map(|&(_, weight)| f64::from(weight)).sum();
    std::array::from_fn(|channel| {
        let sum: f64 = samples.iter().map(|&(c, w)| f64::from(c[channel]) * f64::from(w)).sum();
        (sum / total) as f32
    })
}

/// Colours that share one palette entry, with the channel in which they differ most.
struct Cluster {
    samples: Vec<Sample>,
    mean: Mean,
    channel: usize,
    error: f32,
}

impl Cluster {
    fn new(samples: Vec<Sample>) -> Cluster {
        let mean = mean(&samples);
        let errors: [f32; 4] = std::array::from_fn(|i| {
            samples.iter().map(|&(c, weight)| (f32::from(c[i]) - mean[i]).powi(2) * weight).sum()
        });
        let channel = (0..4).max_by(|&a, &b| errors[a].total_cmp(&errors[b])).unwrap_or(0);
        Cluster { samples, mean, channel, error: errors[channel] }
    }
}

/// Halves the worst cluster until there are `count`.
fn split(samples: Vec<Sample>, count: usize) -> Vec<Mean> {
    if samples.is_empty() {
        return Vec::new();
    }
    let mut clusters = vec![Cluster::new(samples)];
    while clusters.len() < count {
        clusters.sort_by(|a, b| a.error.total_cmp(&b.error));
        let Some(worst) = clusters.pop_if(|cluster| cluster.error > 0.1) else { break };
        let (channel, middle) = (worst.channel, worst.mean[worst.channel]);
        let (low, high): (Vec<_>, Vec<_>) =
            worst.samples.into_iter().partition(|(color, _)| f32::from(color[channel]) <= middle);
        if low.is_empty() || high.is_empty() {
            clusters.push(Cluster { error: 0.0, ..Cluster::new([low, high].concat()) });
        } else {
            clusters.extend([Cluster::new(low), Cluster::new(high)]);
        }
    }
    clusters.iter().map(|cluster| cluster.mean).collect()
}

/// Moves each entry to the middle of the colours nearest to it (k-means).
fn refine(mut palette: Vec<Mean>, samples: &[Sample]) -> Vec<Mean> {
    for _ in 0..REFINEMENTS {
        let mut groups = vec![Vec::new(); palette.len()];
        for &sample in samples {
            groups[nearest(&palette, sample.0)].push(sample);
        }
        palette = groups.iter().filter(|group| !group.is_empty()).map(|g| mean(g)).collect();
    }
    palette
}

fn nearest(palette: &[Mean], color: Rgba) -> usize {
    let distance = |entry: &Mean| (0..4).map(|i| (entry[i] - f32::from(color[i])).powi(2)).sum();
    let distances = palette.iter().map(distance).enumerate();
    distances.min_by(|a: &(usize, f32), b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index)
}

fn straight(color: Mean) -> Rgba {
    // A nearly opaque entry stands for solid paint, which must not let the backdrop through.
    let alpha = if color[3] > 250.0 { 255 } else { color[3].round() as u8 };
    let channel = |i: usize| (color[i] * 255.0 / color[3].max(1.0)).round() as u8;
    [channel(0), channel(1), channel(2), alpha]
}
