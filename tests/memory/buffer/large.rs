//! No operation on a value in the heap or a frame takes it through the call stack, even in a debug
//! build. One that did would overflow it, and abort this suite.

use std::fmt::{self, Write};
use std::hash::{BuildHasher, RandomState};
use std::thread;

use native_struct::Flexible;
use native_struct::prelude::*;
use native_struct::reflect::{Version, check};

/// Twice the stack that the tests get.
const SIZE: usize = 512 << 10;
const LAST: usize = SIZE - 1;

native_struct! { struct Image { pixels: [u8; SIZE] } }
native_struct! {
    /// Has padding after `tag`.
    struct Tagged {
        tag: u8,
        _: u32 as { bits: 3 },
        image: Image,
        inline: struct { depth: [u32; SIZE / 4] },
        #[pointer(required)]
        next: *const u8,
    }
}
native_union! { union Either { image: Image, word: u64 } }
native_struct! {
    struct Chosen {
        #[default(1)]
        kind: u8,
        _: union {
            #[when(kind = 1)]
            image: Image,
            #[when(kind = 2)]
            word: u64,
        },
    }
}
native_struct! {
    struct Film {
        poster: Image,
        count: u32,
        #[flexible(len = count)]
        frames: [Image; 0],
    }
}

fn on_a_small_stack(test: fn()) {
    let thread = thread::Builder::new().stack_size(SIZE / 2).spawn(test);
    thread.unwrap().join().unwrap();
}

fn marked(mark: u8) -> Box<Image> {
    let mut image = Image::calloc();
    image.pixels_mut()[LAST] = mark;
    image
}

fn mark(image: &Image) -> u8 {
    image.pixels()[LAST]
}

/// Prints the start of `value`, since all of it would take long.
fn debug_start(value: &impl fmt::Debug) -> String {
    struct Start(String);
    impl Write for Start {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            self.0 += text;
            (self.0.len() < 200).then_some(()).ok_or(fmt::Error)
        }
    }
    let mut start = Start(String::new());
    let _cut_short = write!(start, "{value:?}");
    start.0
}

#[test]
fn whole_values() {
    on_a_small_stack(|| {
        let (mut image, other) = (Image::calloc(), marked(1));
        assert!(image != other);
        assert_eq!(mark(image.copy_from(&other)), 1);
        assert!(image == other);
        assert_eq!(mark(image.clear()), 0);
        assert_eq!(mark(&other.clone()), 1);
        assert_eq!(mark(&std::slice::from_ref(&*other).to_vec()[0]), 1);
        assert_eq!(mark(Image::from_bytes(other.as_bytes()).unwrap()), 1);
        assert_eq!(mark(Image::init_zeroed(&mut Image::malloc())), 0);
        assert!(debug_start(&image).starts_with("Image { pixels: "));
    });
}

#[test]
fn members() {
    on_a_small_stack(|| {
        let (mut tagged, mut other) = (Tagged::calloc(), Tagged::calloc());
        tagged.set_tag(1).set_bits(5);
        tagged.image_mut().copy_from(&marked(2));
        tagged.inline_depth_mut()[9] = 3;
        assert_eq!((tagged.tag(), tagged.bits()), (1, 5));
        assert_eq!((mark(tagged.image()), tagged.inline_depth()[9]), (2, 3));
        assert!(tagged.validate().is_err());
        assert!(debug_start(&tagged).starts_with("Tagged { tag: 1"));

        assert!(*other.copy_from(&tagged) == *tagged);
        let hasher = RandomState::new();
        other.as_bytes_mut()[1] = 0x55;
        assert_eq!(hasher.hash_one(&tagged), hasher.hash_one(&other));
        assert_eq!(other.zero_padding().as_bytes()[..2], [1, 0]);

        let mut either = Either::calloc();
        either.image_mut().copy_from(&marked(4));
        assert_eq!((either.set_word(5).word(), mark(either.image())), (5, 4));
        assert!(either == either.clone());
        assert!(debug_start(&either).starts_with("Either {"));
    });
}

#[test]
fn defaults_and_tags() {
    on_a_small_stack(|| {
        let mut chosen = Chosen::calloc();
        assert!(chosen.selected_image().is_none());
        chosen.copy_from(&Chosen::DEFAULT);
        chosen.image_mut().copy_from(&marked(1));
        assert_eq!(chosen.selected_image().map(mark), Some(1));
        assert!(debug_start(&chosen).starts_with("Chosen { kind: 1"));
        assert!(check(&*chosen.set_kind(2), Version::new(1, 0)).is_err());
    });
}

#[test]
fn buffers() {
    on_a_small_stack(|| {
        let marks = |buffer: &StructBuffer<Image>| buffer.iter().map(mark).collect::<Vec<_>>();
        let mut buffer = StructBuffer::<Image>::calloc(3);
        buffer.put(&marked(1)).put_at(2, &marked(3));
        buffer.put_slice(std::slice::from_ref(&marked(2))).rewind();
        assert_eq!(marks(&buffer), [1, 2, 3]);
        assert_eq!((mark(&buffer), mark(&buffer[1])), (1, 2));

        let mut copy = buffer.clone();
        assert!(copy == buffer);
        copy.apply(|image| image.pixels_mut()[LAST] = 4);
        copy.apply_at(2, |image| image.pixels_mut()[LAST] = 5);
        assert_eq!(marks(copy.compact().flip()), [2, 5]);
        assert_eq!(mark(copy.slice_at(1, 1).duplicate().get()), 5);
        assert_eq!(
            marks(&StructBuffer::from_bytes(copy.as_bytes_mut()).unwrap()),
            [2, 5]
        );
        assert!(debug_start(&copy).starts_with("StructBuffer {"));

        let mut arrays = StructBuffer::<[u8; SIZE]>::malloc(1);
        assert_eq!(arrays.put(marked(6).pixels()).clone()[0][LAST], 6);
    });
}

#[test]
fn frames() {
    on_a_small_stack(|| {
        let use_frame = |frame: &StackFrame| {
            assert_eq!(mark(frame.calloc()), 0);
            assert_eq!(mark(Image::init_zeroed(frame.malloc())), 0);
            assert_eq!(mark(frame.copy(&*marked(1))), 1);
            let mut buffer = frame.calloc_buffer::<Image>(1);
            buffer.put(&marked(2)).flip();
            assert_eq!(mark(&frame.copy_buffer(buffer.as_slice())), 2);
            frame.spilled()
        };
        assert_eq!(MemoryStack::with(use_frame), 5 * SIZE);
        assert_eq!(
            MemoryStack::with_capacity(5 * SIZE).with_frame(use_frame),
            0
        );
    });
}

#[test]
fn flexible_structs() {
    on_a_small_stack(|| {
        let mut film = Flexible::<Film>::calloc(2);
        film.header_mut().poster_mut().copy_from(&marked(1));
        film.tail_mut()[1].copy_from(&marked(2));
        let copy = film.clone();
        let (view, rest) = Flexible::<Film, _>::split_counted(copy.as_bytes()).unwrap();
        assert_eq!(
            (mark(view.header().poster()), mark(&view.tail()[1])),
            (1, 2)
        );
        assert!(rest.is_empty());
        assert!(debug_start(&view).starts_with("Flexible {"));
    });
}
