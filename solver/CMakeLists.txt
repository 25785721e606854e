kt_layer(board)
kt_layer(search solver_board)
kt_layer(construct solver_search)
kt_layer(analysis solver_construct Threads::Threads)
kt_layer(formats solver_analysis)

kt_layer(worker solver_construct Qt6::Core)
set_target_properties(solver_worker PROPERTIES AUTOMOC ON)
