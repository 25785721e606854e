kt_layer(board)
kt_layer(search solver_board)
