//! Measures what a running process holds, in the kernel and in the X server.

use std::{collections::BTreeMap, fs};

use x11rb::protocol::{
    res::{ClientIdMask, ClientIdSpec, ConnectionExt as _},
    xproto::ConnectionExt as _,
};

use super::Display;

/// Maps the name of each resource, such as "threads", to the amount that a process holds.
#[derive(Debug, Default)]
pub struct Footprint(pub BTreeMap<String, u64>);

impl Footprint {
    pub fn of(process: u32, display: &Display) -> Self {
        let mut footprint = Self::default();
        footprint.add_kernel_side(process);
        footprint.add_server_side(process, display);
        footprint
    }

    pub fn get(&self, name: &str) -> u64 {
        self.0.get(name).copied().unwrap_or(0)
    }

    fn add(&mut self, name: &str, amount: u64) {
        *self.0.entry(name.to_owned()).or_default() += amount;
    }

    fn add_kernel_side(&mut self, process: u32) {
        let path = |file: &str| format!("/proc/{process}/{file}");
        // A program's own file counts as dirty for a while after it is built.
        fs::File::open(path("exe")).unwrap().sync_all().unwrap();
        for line in fs::read_to_string(path("smaps_rollup")).unwrap().lines() {
            if let ["Private_Dirty:" | "Swap:", amount, "kB"] = line.split_whitespace().collect::<Vec<_>>()[..] {
                self.add("private memory, kB", amount.parse().unwrap());
            }
        }
        self.add("file descriptors", fs::read_dir(path("fd")).unwrap().count() as u64);
        self.add("threads", fs::read_dir(path("task")).unwrap().count() as u64);

        let parent = format!("\nPPid:\t{process}\n");
        let statuses =
            fs::read_dir("/proc").unwrap().flatten().flat_map(|entry| fs::read_to_string(entry.path().join("status")));
        self.add("children", statuses.filter(|status| status.contains(&parent)).count() as u64);
    }

    fn add_server_side(&mut self, process: u32, display: &Display) {
        let x = &display.x;
        let every_client = ClientIdSpec { client: 0, mask: ClientIdMask::LOCAL_CLIENT_PID };
        let clients = x.res_query_client_ids(&[every_client]).unwrap().reply().unwrap().ids;
        for client in clients.iter().filter(|client| client.value == [process]).map(|client| client.spec.client) {
            self.add("X connections", 1);
            for kind in x.res_query_client_resources(client).unwrap().reply().unwrap().types {
                let name = x.get_atom_name(kind.resource_type).unwrap().reply().unwrap().name;
                self.add(&format!("X resources: {}", String::from_utf8_lossy(&name)), kind.count.into());
                self.add("X resources", kind.count.into());
            }
            let pixmaps = x.res_query_client_pixmap_bytes(client).unwrap().reply().unwrap();
            self.add("X pixmap bytes", u64::from(pixmaps.bytes_overflow) << 32 | u64::from(pixmaps.bytes));
        }
    }
}
