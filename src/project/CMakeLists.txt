intrinsify_library(intrinsify-project
  baseline.cpp compile_database.cpp confinement.cpp inputs.cpp mirror.cpp project.cpp shard.cpp
  tasks.cpp workers.cpp)
target_link_libraries(intrinsify-project PUBLIC intrinsify-frontend intrinsify-output)
