kt_layer(board)
kt_layer(search solver_board)
kt_layer(construct solver_search)
