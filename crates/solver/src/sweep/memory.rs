use std::alloc::{Layout, handle_alloc_error};

use memmap2::MmapMut;

use super::array::Block;

/// Working memory. It comes straight from the operating system, because an allocator would keep
/// it after it is dropped. It starts at a page, so no vector straddles a cache line.
#[derive(Default)]
pub struct Memory(Option<MmapMut>);

impl Memory {
    /// The blocks hold whatever was there.
    pub fn reserve(&mut self, blocks: usize) -> &mut [Block] {
        let bytes = blocks * size_of::<Block>();
        // Free the old first, so that the two never add up.
        self.0.take_if(|pages| pages.len() < bytes);
        let pages = self.0.get_or_insert_with(|| {
            MmapMut::map_anon(bytes).unwrap_or_else(|_| {
                handle_alloc_error(Layout::array::<Block>(blocks).unwrap_or(Layout::new::<Block>()))
            })
        });
        bytemuck::cast_slice_mut(&mut pages[..bytes])
    }
}
