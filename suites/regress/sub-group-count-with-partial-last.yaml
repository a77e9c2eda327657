# With a required sub-group size that does not divide the group, get_num_sub_groups rounds down.
# 20 work-items in sub-groups of 16 are 2 sub-groups, and every sub-group id must be below the count.
version: 1
language: opencl
options: -cl-std=CL3.0
requires: [cl_intel_required_subgroup_size]
global: 20
local: 20
source: |
  __attribute__((intel_reqd_sub_group_size(16)))
  kernel void k(global uint *count, global int *id_in_range) {
    size_t i = get_global_id(0);
    count[i] = get_num_sub_groups();
    id_in_range[i] = get_sub_group_id() < get_num_sub_groups();
  }
kernel: k
args:
  - {buffer: u32, count: 20, expect: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}
  - {buffer: i32, count: 20, expect: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
