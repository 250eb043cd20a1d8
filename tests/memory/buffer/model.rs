//! Random operations, compared with a vector and three numbers.

use fastrand::Rng;
use native_struct::prelude::*;

use crate::buffer::{Item, cursor, item};

#[derive(Clone, Debug)]
struct Model {
    elements: Vec<Item>,
    mark: Option<usize>,
    position: usize,
    limit: usize,
}

impl Model {
    fn new(elements: &[Item]) -> Self {
        Self {
            elements: elements.to_vec(),
            mark: None,
            position: 0,
            limit: elements.len(),
        }
    }

    fn remaining(&self) -> &[Item] {
        &self.elements[self.position..self.limit]
    }

    fn restart(&mut self, position: usize, limit: usize) {
        (self.mark, self.position, self.limit) = (None, position, limit);
    }

    /// Writes at the position and advances, if all of `new` fits.
    fn append(&mut self, new: &[Item]) -> bool {
        let fits = new.len() <= self.remaining().len();
        if fits {
            for &element in new {
                self.elements[self.position] = element;
                self.position += 1;
            }
        }
        fits
    }

    /// Overwrites one element below the limit, and returns what it was.
    fn replace(&mut self, index: usize, new: Item) -> Option<Item> {
        (index < self.limit).then(|| std::mem::replace(&mut self.elements[index], new))
    }

    #[track_caller]
    fn assert_matches(&self, buffer: &mut StructBuffer<Item>) {
        assert_eq!(
            cursor(buffer),
            (self.position, self.limit, self.elements.len())
        );
        assert_eq!(
            buffer.duplicate().try_reset().ok().map(|b| b.position()),
            self.mark
        );
        assert_eq!(buffer.duplicate().clear().as_slice(), self.elements);
        assert_eq!(buffer.as_slice(), self.remaining());
        assert_eq!(buffer.remaining(), self.remaining().len());
        assert_eq!(buffer.has_remaining(), !self.remaining().is_empty());
        assert_eq!(buffer.try_current().ok(), self.remaining().first());
    }
}

/// Mostly in bounds, sometimes just past them, and rarely large enough to overflow a sum.
fn any_index(rng: &mut Rng, model: &Model) -> usize {
    if rng.u8(..20) == 0 {
        usize::MAX - rng.usize(..3)
    } else {
        rng.usize(..model.elements.len() + 2)
    }
}

fn move_cursor(rng: &mut Rng, buffer: &mut StructBuffer<Item>, model: &mut Model) {
    let (index, capacity) = (any_index(rng, model), model.elements.len());
    match rng.u8(..12) {
        0..3 => {
            assert_eq!(buffer.try_set_position(index).is_ok(), index <= model.limit);
            if index <= model.limit {
                model.position = index;
                model.mark.take_if(|mark| *mark > index);
            }
        }
        3..5 => {
            assert_eq!(buffer.try_set_limit(index).is_ok(), index <= capacity);
            if index <= capacity {
                (model.position, model.limit) = (model.position.min(index), index);
                model.mark.take_if(|mark| *mark > index);
            }
        }
        5..7 => {
            buffer.mark();
            model.mark = Some(model.position);
        }
        7 => {
            assert_eq!(buffer.try_reset().is_ok(), model.mark.is_some());
            model.position = model.mark.unwrap_or(model.position);
        }
        8 => {
            buffer.clear();
            model.restart(0, capacity);
        }
        9 => {
            buffer.flip();
            model.restart(0, model.position);
        }
        10 => {
            buffer.rewind();
            model.restart(0, model.limit);
        }
        _ => {
            buffer.compact();
            let kept = model.remaining().to_vec();
            model.restart(0, capacity);
            model.append(&kept);
        }
    }
}

fn touch_elements(rng: &mut Rng, buffer: &mut StructBuffer<Item>, model: &mut Model) {
    let (index, new) = (any_index(rng, model), item(rng.u32(..)));
    let swap = |element: &mut Item| std::mem::replace(element, new);
    match rng.u8(..9) {
        0 => assert_eq!(buffer.try_put(&new).is_ok(), model.append(&[new])),
        1 => assert_eq!(
            buffer.try_apply(|element| *element = new).is_ok(),
            model.append(&[new])
        ),
        2 => {
            let several: Vec<_> = (0..rng.u8(..5)).map(|_| item(rng.u32(..))).collect();
            assert_eq!(
                buffer.try_put_slice(&several).is_ok(),
                model.append(&several)
            );
        }
        3 => {
            assert_eq!(
                buffer.try_get().ok().map(swap).as_ref(),
                model.remaining().first()
            );
            model.append(&[new]);
        }
        4 => assert_eq!(
            buffer.try_current_mut().ok().map(swap),
            model.replace(model.position, new)
        ),
        5 => assert_eq!(
            buffer.try_get_at(index).ok(),
            model.elements[..model.limit].get(index)
        ),
        6 => assert_eq!(
            buffer.try_get_at_mut(index).ok().map(swap),
            model.replace(index, new)
        ),
        7 => assert_eq!(
            buffer.try_put_at(index, &new).is_ok(),
            model.replace(index, new).is_some()
        ),
        _ => assert_eq!(
            buffer.try_apply_at(index, |element| *element = new).is_ok(),
            model.replace(index, new).is_some()
        ),
    }
}

/// Goes on in a duplicate or a slice, whose writes must show here while this cursor stays.
fn enter_view(rng: &mut Rng, buffer: &mut StructBuffer<Item>, model: &mut Model, steps: usize) {
    let (mut view, mut view_model, start) = match rng.u8(..3) {
        0 => (buffer.duplicate(), model.clone(), 0),
        1 => (
            buffer.slice(),
            Model::new(model.remaining()),
            model.position,
        ),
        _ => {
            let (offset, capacity) = (any_index(rng, model), any_index(rng, model));
            let expected = model
                .remaining()
                .get(offset..)
                .and_then(|rest| rest.get(..capacity));
            let view = buffer.try_slice_at(offset, capacity);
            assert_eq!(view.is_ok(), expected.is_some());
            let (Ok(view), Some(expected)) = (view, expected) else {
                return;
            };
            (view, Model::new(expected), model.position + offset)
        }
    };
    run(rng, &mut view, &mut view_model, steps);
    model.elements[start..][..view_model.elements.len()].copy_from_slice(&view_model.elements);
}

fn run(rng: &mut Rng, buffer: &mut StructBuffer<Item>, model: &mut Model, steps: usize) {
    model.assert_matches(buffer);
    for _ in 0..steps {
        match rng.u8(..10) {
            0 => enter_view(rng, buffer, model, steps / 10),
            1..6 => move_cursor(rng, buffer, model),
            _ => touch_elements(rng, buffer, model),
        }
        model.assert_matches(buffer);
    }
}

#[test]
fn random_operations_match_the_model() {
    for seed in 0..200 {
        println!("seed {seed}");
        let rng = &mut Rng::with_seed(seed);
        let mut storage = vec![Item::zeroed(); rng.usize(..12)];
        let (model, capacity) = (&mut Model::new(&storage), storage.len());
        match seed % 3 {
            0 => run(rng, &mut StructBuffer::calloc(capacity), model, 100),
            1 => run(rng, &mut StructBuffer::from_slice(&mut storage), model, 100),
            _ => {
                MemoryStack::with(|frame| run(rng, &mut frame.calloc_buffer(capacity), model, 100))
            }
        }
    }
}
