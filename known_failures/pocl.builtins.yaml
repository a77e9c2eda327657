version: 1
rules:
  - tests: builtins/macros/extensions
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    kind: api
    log: "defines cl_khr_depth_images, but"
    reason: The compiler defines the macro of cl_khr_depth_images, which the device does not list.

  - regex: "builtins/atomic_compare_exchange/[iuf](32|64)"
    when: {runtime: pocl, runtime_version: ["3.1", "5.0", "6.0", "7.1"]}
    kind: link
    log: "Cannot find symbol _Z\\d+_cl_atomic_compare_exchange_"
    reason: The kernel library lacks the overloads whose expected value is in global or local memory.

  - tests: [builtins/sub_group, builtins/sub_group_shuffle]
    except: "*/f16"
    when: {runtime: pocl, runtime_version: ["5.0", "6.0"]}
    kind: crash
    log: "undefined symbol: __pocl_work_group_alloca"
    reason: In a work-group of one work-item, the sub-group functions keep a call that nothing defines, and the launch aborts.

  - tests: builtins/work_group
    except: "*/f16"
    when: {runtime: pocl, runtime_version: "6.0"}
    kind: crash
    log: "undefined symbol: __pocl_work_group_alloca"
    reason: In a work-group of one work-item, the collectives keep a call that nothing defines, and the launch aborts.
